# From the repository's root: docker build -f docs/deploy/Dockerfile -t quizhall .

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
# Node builds the pages, which the binary then holds.
COPY --from=node /usr/local/ /usr/local/
WORKDIR /src
COPY . .
RUN cargo build --release --locked -p quizhall

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home quizhall \
    && install -d -o quizhall -m 700 /data
COPY --from=build /src/target/release/quizhall /usr/local/bin/quizhall
USER 10001
ENV QUIZHALL_LISTEN=0.0.0.0:8080 QUIZHALL_DATA=/data QUIZHALL_LOG_FORMAT=json
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["curl", "-fsS", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["quizhall"]
