import { build } from 'esbuild';

const shared = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning' };

await Promise.all([
  // Built for the browser, so that one bundle serves the desktop host and the web-worker host.
  build({
    ...shared,
    entryPoints: { extension: 'src/extension/activate.ts' },
    outdir: 'dist',
    platform: 'browser',
    format: 'cjs',
    external: ['vscode'],
  }),
  build({
    ...shared,
    entryPoints: { table: 'src/webviews/main.tsx', 'bundle-page': 'src/webviews/styles/bundle-page.css' },
    outdir: 'dist',
    platform: 'browser',
    format: 'iife',
  }),
  build({
    ...shared,
    entryPoints: { cli: 'src/cli/main.ts' },
    outdir: 'dist',
    platform: 'node',
    // The browser build of yaml does not read process.env for every token, which is slow.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    banner: { js: '#!/usr/bin/env node' },
  }),
]);
