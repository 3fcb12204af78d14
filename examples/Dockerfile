# Adds the profiler to the official PHP image. Untested: no Docker engine has built this file.
# From the root of a checkout:
#
#   docker build -f examples/Dockerfile -t php-profiler .
#   docker run --rm -v "$PWD:/app" -w /app php-profiler php-profiler run -o cachegrind.out.1 script.php
ARG PHP_IMAGE=php:8.4-cli

FROM ${PHP_IMAGE} AS build
# The image has the compiler and phpize. These two are optional: gzip, and counting instructions.
RUN apt-get update && apt-get install -y --no-install-recommends zlib1g-dev valgrind
WORKDIR /usr/src/profiler
COPY config.m4 Makefile.frag php_profiler.h ./
COPY docs/php-profiler.1 docs/
COPY src src
COPY ui ui
# A checkout that was built in place brings objects made for another PHP.
RUN find src \( -name '*.lo' -o -name '*.dep' \) -delete \
    && phpize && ./configure && make -j"$(nproc)" && make install INSTALL_ROOT=/staged

FROM ${PHP_IMAGE}
COPY --from=build /staged/ /
# Loaded, it records nothing until profiler.mode is set.
RUN docker-php-ext-enable profiler
