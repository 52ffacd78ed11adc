# Untried: no container engine has built this file yet.
FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run prepare

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
# Gitea's content is read with git.
RUN apt-get update && apt-get install --yes --no-install-recommends git ca-certificates && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY --from=build /app/lib ./lib
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# By default Node sizes its heap by the machine, and lets garbage grow to several times what the server keeps.
ENV MALLOC_ARENA_MAX=1
ENTRYPOINT ["node", "--optimize-for-size", "--no-allocation-site-pretenuring", "--liftoff-only", "lib/cli.js"]
CMD ["serve"]
