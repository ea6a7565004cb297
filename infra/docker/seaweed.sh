#!/bin/sh
# Runs SeaweedFS as an S3 server in the working directory, and makes the site's bucket.
set -eu

# With no keys it would admit anyone.
: "${S3_BUCKET:?set it in .env}"
: "${AWS_ACCESS_KEY_ID:?set S3_ACCESS_KEY_ID in .env}"
: "${AWS_SECRET_ACCESS_KEY:?set S3_SECRET_ACCESS_KEY in .env}"

ask() { echo "$1" | weed shell -master=127.0.0.1:9333 2>/dev/null; }

until ask s3.bucket.list | grep -q " ${S3_BUCKET}[[:space:]]"; do
  ask "s3.bucket.create -name $S3_BUCKET" || true
  sleep 1
done &

# The master, volume and filer servers ask for no key, so they stay on loopback.
exec weed -logtostderr=true server -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 \
  -master.peers=none -master.telemetry=false -master.volumeSizeLimitMB=256 \
  -volume.max=0 -volume.preStopSeconds=0 \
  -s3 -s3.ip.bind=0.0.0.0 -s3.port.iceberg=0
