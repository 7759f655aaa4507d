FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && rm -r /src \
    && useradd --system --uid 10001 okey \
    && install --directory --owner okey /data

USER okey
WORKDIR /data
ENV OKEY_DATABASE=/data/okey.sqlite3 PYTHONUNBUFFERED=1
VOLUME /data
ENTRYPOINT ["okey"]
CMD ["run"]
