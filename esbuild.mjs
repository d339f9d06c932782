import { build, transform } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const pageStyle = await transform(readFileSync('src/webviews/styles/bundle-page.css'), { loader: 'css', minify: true });
const define = {
  BUNDLE_PAGE_STYLE: JSON.stringify(pageStyle.code),
  EXAMPLE_BUNDLES: JSON.stringify(
    readdirSync('examples')
      .filter((name) => name.endsWith('.fifth-bundle.yaml'))
      .sort(),
  ),
};

const shared = { define, bundle: true, minify: true, target: 'es2022', logLevel: 'warning', metafile: true };

// The browser build of yaml does not read process.env for every token, which is slow.
const forNode = {
  ...shared,
  outdir: 'dist',
  platform: 'node',
  alias: { yaml: './node_modules/yaml/browser/index.js' },
};

// The table for browsers goes into whatever serves it, as text.
const browser = await build({
  ...shared,
  entryPoints: { browser: 'src/webviews/browser/main.tsx' },
  outdir: 'dist',
  platform: 'browser',
  format: 'iife',
  write: false,
});
const assets = Object.fromEntries(browser.outputFiles.map(({ path, text }) => [basename(path), text]));
const serving = { ...forNode, define: { ...define, BROWSER_ASSETS: JSON.stringify(assets) } };

const sharedWithTheWeb = {
  name: 'shared-with-the-web',
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/activate$/ }, () => ({ path: './extension.js', external: true })),
};

const builds = await Promise.all([
  browser,
  build({ ...serving, entryPoints: { desktop: 'src/extension/desktop.ts' }, plugins: [sharedWithTheWeb] }),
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
  build({ ...serving, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({ ...forNode, entryPoints: { index: 'src/index.ts' }, minify: false }),
]);

// The bundles carry other people's code, so their licences go with them.
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`;
});
writeFileSync('dist/licences.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
