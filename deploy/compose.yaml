# Two processes and a spare for the first, on one PostgreSQL, behind Caddy. docs/scaling.md explains it.
# Put DISCORD_TOKEN, POSTGRES_PASSWORD (letters and digits) and OKEY_DOMAIN in a .env beside this file.
name: okey

x-bot: &bot
  # Each service gets an image name of its own. Compose fails if several build one name at once.
  build: ..
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  healthcheck:
    test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:9090/healthz', timeout=3)"]
    interval: 15s
    start_period: 60s

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token of your bot in .env}
  DISCORD_CLIENT_SECRET: ${DISCORD_CLIENT_SECRET:-}
  OKEY_DATABASE: postgresql://okey:${POSTGRES_PASSWORD:?put a password in .env}@postgres/okey
  OKEY_SHARDS: "2"
  OKEY_WEB_URL: https://${OKEY_DOMAIN:?put the name of your site in .env}
  OKEY_METRICS_LISTEN: 0.0.0.0:9090
  OKEY_PRIVACY_URL: ${OKEY_PRIVACY_URL:-}
  OKEY_TERMS_URL: ${OKEY_TERMS_URL:-}
  OKEY_CONTACT: ${OKEY_CONTACT:-}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: okey
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    volumes:
      - league:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=okey]
      interval: 5s

  backups:
    image: postgres:17
    restart: unless-stopped
    init: true
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      PGHOST: postgres
      PGUSER: okey
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    entrypoint: [sh, -c, "while true; do sh /dump.sh /backups; sleep 3600; done"]
    volumes:
      - ./dump.sh:/dump.sh:ro
      - ./backups:/backups

  bot-0:
    <<: *bot
    environment:
      <<: *settings
      OKEY_SHARD_IDS: "0"
      OKEY_WEB_PEER: bot-0:8080

  bot-1:
    <<: *bot
    environment:
      <<: *settings
      OKEY_SHARD_IDS: "1"
      OKEY_WEB_PEER: bot-1:8080

  # Started only by `docker compose --profile spare up`. Whichever of bot-0 and this comes second waits.
  spare-0:
    <<: *bot
    profiles: [spare]
    environment:
      <<: *settings
      OKEY_SHARD_IDS: "0"
      OKEY_WEB_PEER: spare-0:8080

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      OKEY_DOMAIN: ${OKEY_DOMAIN:?put the name of your site in .env}
      OKEY_PROCESSES: bot-0:8080 bot-1:8080 spare-0:8080
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  league:
  certificates:
