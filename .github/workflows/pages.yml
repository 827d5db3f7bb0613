# Publishes the page, with a zip of it for use offline.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/cache@v6
        with:
          path: ~/.cache/paint-grid
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/tools.js') }}
          restore-keys: tools-
      - run: rustup update stable
      - run: npm run build
      - name: Add the zip
        run: |
          cp -r dist paint-grid
          zip -qr dist/paint-grid.zip paint-grid
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
