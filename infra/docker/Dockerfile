# One image for every part. From the repository's root: docker build -f infra/docker/Dockerfile .
FROM node:22-bookworm-slim AS base
WORKDIR /cairn
COPY package.json package-lock.json .npmrc ./

FROM base AS libraries
RUN npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit

FROM base AS build
COPY tsconfig.base.json tsconfig.json ./
COPY tests/package.json tests/
COPY services services
COPY gateway gateway
COPY shell shell
COPY mfe-public mfe-public
COPY mfe-admin mfe-admin
COPY infra infra
COPY docs/board-guide.md docs/
# This installs the build tools too.
RUN npm run build

FROM base
# For the words in scanned documents.
RUN apt-get update && apt-get install --yes --no-install-recommends tesseract-ocr && rm -rf /var/lib/apt/lists/*
COPY --from=libraries /cairn/node_modules node_modules
COPY --from=build /cairn/dist dist
COPY infra/bin/cairn.js infra/bin/
# A new volume takes its owner from the folder that it is mounted on.
RUN ln -s /cairn/infra/bin/cairn.js /usr/local/bin/cairn && install -d -o node -g node -m 700 /data /backups
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data BACKUP_DIR=/backups
USER node
ENTRYPOINT ["cairn"]
CMD ["--help"]
