FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /src

# The dependencies get a layer of their own, which is rebuilt only when the manifest changes.
COPY Cargo.toml Cargo.lock ./
RUN mkdir src \
    && echo 'fn main() {}' > src/main.rs \
    && touch src/lib.rs \
    && cargo build --release --locked \
    && rm -r src

COPY build.rs ./
COPY assets assets
COPY migrations migrations
COPY src src
# Cargo goes by modification times, and the real sources may be older than the stand-ins.
RUN touch src/main.rs src/lib.rs \
    && cargo build --release --locked \
    && cp target/release/fanorona /fanorona

FROM docker.io/library/debian:bookworm-slim
RUN useradd --uid 10001 --home-dir /data fanorona && install -d -o fanorona -g fanorona /data
COPY --from=build /fanorona /usr/local/bin/fanorona
COPY LICENSE assets/fonts/*.txt /usr/share/doc/fanorona/
USER 10001
WORKDIR /data
ENV FANORONA_DATA=/data
# The health check asks here. The port is an unusual one, in case the host's network is shared.
ENV FANORONA_LISTEN=127.0.0.1:19090
VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s CMD ["fanorona", "health"]
ENTRYPOINT ["fanorona"]
CMD ["serve"]
