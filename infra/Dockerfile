# From the repository's root: docker build --file infra/Dockerfile .
FROM node:24-bookworm-slim AS package
WORKDIR /source
COPY . .
RUN npm run package

FROM node:24-bookworm-slim
# Benchroom tries bubblewrap at each start, and uses its own guards where the container forbids it.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends arduino-core-avr avr-libc binutils-avr bubblewrap gcc-avr \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=package,source=/source/dist,target=/package \
  npm install --global /package/benchroom-*.tgz \
  && npm cache clean --force \
  && install --directory --owner=1000 --group=1000 --mode=700 /data /backups

# The base image's "node", by number so that a cluster can tell that it is not root.
USER 1000:1000
ENV BENCHROOM_DATA=/data
VOLUME /data
WORKDIR /data
EXPOSE 4280
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT ?? 4280}/api/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["benchroom", "serve", "--lan"]
