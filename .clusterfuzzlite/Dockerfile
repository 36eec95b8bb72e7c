FROM gcr.io/oss-fuzz-base/base-builder
COPY . $SRC/snakecheck
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/snakecheck
