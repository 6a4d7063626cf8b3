name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # This runner has Docker, Python, Chrome and its driver, which the tests need.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Lint
        run: mvn --batch-mode -Plint -DskipTests verify
      # GitHub sets CI, so a test that finds no Docker fails and is not skipped.
      - run: make test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-reports
          path: "*/target/*-reports"
