#!/bin/sh
# Sees that the folder $1 has today's dump of the database, and then keeps only the newest seven.
# The database is named by PGHOST, PGUSER, PGPASSWORD and PGDATABASE.
set -eu
umask 077
cd "$1"
today="okey-$(date -u +%F).dump"
if [ ! -e "$today" ]; then
    pg_dump --format=custom --file=.partial
    mv .partial "$today"
    echo "Backed up to $1/$today"
fi
printf '%s\n' okey-????-??-??.dump | grep -vxF "$today" | sort -r | tail -n +7 | xargs -r rm --
