# The compiler, Node and npm's packages are needed only here, and stay out of the image.
FROM python:3.11 AS wheel
COPY . /src
# --verbose shows the warning, if the page cannot be built.
RUN pip wheel --verbose --no-cache-dir --no-deps --wheel-dir /wheel /src && cp /src/constraints.txt /wheel

FROM python:3.11-slim
COPY --from=wheel /wheel /wheel
RUN pip install --no-cache-dir --constraint /wheel/constraints.txt /wheel/*.whl \
    && rm -r /wheel \
    && useradd --system --uid 10001 okey \
    && install --directory --owner okey /data

USER okey
WORKDIR /data
# The port is opened only if OKEY_WEB_URL is set. A published port cannot reach the container's loopback.
ENV OKEY_DATABASE=/data/okey.sqlite3 OKEY_WEB_LISTEN=0.0.0.0:8080 PYTHONUNBUFFERED=1
EXPOSE 8080
VOLUME /data
ENTRYPOINT ["okey"]
CMD ["run"]
