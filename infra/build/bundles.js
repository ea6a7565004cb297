import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { rspack } from '@rspack/core';
import { readJson, root } from './checkout.js';
import { ICONS } from './icons.js';

/** @typedef {import('@rspack/core').Configuration} Configuration */
/** @typedef {{ distDir: string, isDev: boolean }} Options */
/** @typedef {'browser' | 'server'} Side */

// Later versions add 27 KB of compressed script to every page, for features that the site does not use.
const { ModuleFederationPluginV1 } = rspack.container;

const BROWSERS = ['chrome >= 80', 'firefox >= 78', 'safari >= 13.1', 'ios_saf >= 13.4'];
const NODE = ['node >= 20.19'];
/** The shell provides these, and the remotes bring no copy. */
const SINGLETONS = ['react', 'react-router-dom', '@tanstack/react-query', '@cairn/ui'];

const ROUTERS = { browser: 'shared-router.js', server: 'server-router.tsx' };

const manifest = /** @type {{ version: string, dependencies: Record<string, string> }} */ (
  readJson('package.json')
);

/**
 * @param {string} folder
 * @param {string[]} targets
 * @param {Options} options
 * @returns {Configuration}
 */
function base(folder, targets, { isDev }) {
  const jsc = { parser: { syntax: 'typescript', tsx: true }, transform: { react: { runtime: 'automatic' } } };
  return {
    context: join(root, folder),
    mode: isDev ? 'development' : 'production',
    devtool: isDev && 'source-map',
    lazyCompilation: false,
    performance: false,
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    optimization: {
      minimize: !isDev && targets === BROWSERS,
      ...(!isDev && targets === BROWSERS && { mangleExports: 'size' }),
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({ minimizerOptions: { compress: { passes: 3 } } }),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
    },
    module: {
      rules: [
        // Libraries are lowered too, for old phones.
        {
          test: targets === BROWSERS ? /\.(tsx?|[cm]?js)$/ : /\.tsx?$/,
          loader: 'builtin:swc-loader',
          // `bugfixes` mends a browser's one quirk, where a whole feature would otherwise be rewritten.
          options: { jsc, env: { targets, bugfixes: true } },
        },
        { test: /\.md$/, type: 'asset/source' },
        {
          test: /\.css$/,
          type: 'css',
          loader: 'builtin:lightningcss-loader',
          options: { targets: BROWSERS },
        },
      ],
    },
  };
}

/** @param {string} app */
const containerName = (app) => app.replace('-', '_');

/**
 * Each remote has a share scope of its own, because opening a scope fetches every remote in it.
 * @param {Side} side
 */
function hostPlugins(side) {
  const isBrowser = side === 'browser';
  // The server never renders the admin area.
  return (isBrowser ? ['mfe-public', 'mfe-admin'] : ['mfe-public']).flatMap((app) => {
    const name = containerName(app);
    const external = isBrowser ? `${name}@/assets/${app}/remote.js` : `../../${app}/server/remote.cjs`;
    return [
      new ModuleFederationPluginV1({
        remoteType: isBrowser ? 'script' : 'commonjs2',
        remotes: { [name]: external },
        shareScope: name,
      }),
      new rspack.sharing.ProvideSharedPlugin({
        provides: Object.fromEntries(
          SINGLETONS.map((shareKey) => [shareKey, { shareKey, version: manifest.version, eager: true }]),
        ),
        shareScope: name,
      }),
    ];
  });
}

const defineVersion = () => new rspack.DefinePlugin({ CAIRN_VERSION: JSON.stringify(manifest.version) });

/**
 * @param {string} app
 * @param {Side} side
 */
function remotePlugin(app, side) {
  return new ModuleFederationPluginV1({
    name: containerName(app),
    shareScope: containerName(app),
    exposes: {
      './routes': './src/routes.ts',
      ...(app === 'mfe-admin' && { './editor': './src/core/editor/Editor.tsx' }),
    },
    ...(side === 'browser'
      ? { filename: 'remote.js' }
      : { filename: 'remote.cjs', library: { type: 'commonjs2' } }),
    shared: Object.fromEntries(
      SINGLETONS.map((name) => [name, { singleton: true, requiredVersion: false, import: false }]),
    ),
  });
}

/**
 * @param {string} app
 * @param {Side} side
 * @param {Options} options
 * @returns {Configuration}
 */
function federated(app, side, options) {
  const isBrowser = side === 'browser';
  const common = base(app, isBrowser ? BROWSERS : NODE, options);
  const output = { path: join(options.distDir, app, side), uniqueName: containerName(app) };
  /** @type {Configuration} */
  const config = {
    ...common,
    target: isBrowser ? ['web', 'es2020'] : 'async-node',
    output: isBrowser
      ? {
          ...output,
          publicPath: `/assets/${app}/`,
          filename: '[name].js',
          chunkFilename: '[id].[contenthash:10].js',
          cssChunkFilename: '[id].[contenthash:10].css',
        }
      : { ...output, filename: '[name].cjs', chunkFilename: '[id].cjs', library: { type: 'commonjs2' } },
  };
  if (app !== 'shell') return { ...config, entry: {}, plugins: [remotePlugin(app, side), defineVersion()] };

  const reloading = options.isDev && isBrowser ? ['./src/entries/reload-on-save'] : [];
  return {
    ...config,
    entry: { main: [`./src/entries/${side}`, ...reloading] },
    resolve: {
      ...common.resolve,
      alias: { 'react-router-dom$': join(root, 'shell/src/entries', ROUTERS[side]) },
    },
    externals: isBrowser ? {} : { 'mfe_admin/routes': 'var {}' },
    plugins: [...hostPlugins(side), isBrowser && new rspack.CopyRspackPlugin({ patterns: ICONS })],
  };
}

/**
 * A feature's style sheet is named after its folder, as `publishing/projects/projects.css` is.
 * @param {string} app
 */
const listFeatureSheets = (app) =>
  readdirSync(join(root, app, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => basename(file) === `${basename(dirname(file))}.css`)
    .sort()
    .map((file) => `./src/${file}`);

/**
 * All that a feature's own pages use of those sheets. The rest would take their response past 14 KB.
 * @param {string} app
 */
const listFirstResponseSheets = (app) =>
  Object.fromEntries(
    readdirSync(join(root, app, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => basename(file) === 'first-response.css')
      .map((file) => [`first-${basename(dirname(file))}`, `./src/${file}`]),
  );

/**
 * The style sheet that the gateway writes into every page.
 * @param {string} app
 * @param {Options} options
 * @returns {Configuration}
 */
function styles(app, options) {
  return {
    ...base(app, BROWSERS, options),
    devtool: false,
    entry: () => ({
      styles: app === 'shell' ? './src/styles.css' : listFeatureSheets(app),
      ...listFirstResponseSheets(app),
    }),
    output: {
      path: join(options.distDir, app, 'browser'),
      publicPath: `/assets/${app}/`,
      assetModuleFilename: '[name].[contenthash:10][ext]',
    },
  };
}

/**
 * It runs apart from every page, so it shares nothing with them.
 * @param {Options} options
 * @returns {Configuration}
 */
function serviceWorker(options) {
  return {
    ...base('shell', BROWSERS, options),
    devtool: false,
    target: ['webworker', 'es2020'],
    entry: { 'service-worker': './src/offline/service-worker.ts' },
    output: { path: join(options.distDir, 'shell', 'browser') },
  };
}

/**
 * The cairn command, and the programs that it starts to read documents and to set PDFs. Our packages are
 * bundled; the root's dependencies are installed beside it.
 * @param {Options} options
 * @returns {Configuration}
 */
function server(options) {
  const installed = new RegExp(`^(${Object.keys(manifest.dependencies).join('|')})(/|$)`);
  return {
    ...base('infra', NODE, options),
    target: 'node20.19',
    entry: {
      cairn: './src/main.ts',
      reader: '../services/documents/src/core/text/reader/main.ts',
      typesetter: '../services/content/src/record/minutes/pdf/worker.ts',
    },
    externals: [installed],
    externalsType: 'commonjs',
    node: { __dirname: false, __filename: false },
    output: { path: join(options.distDir, 'server'), filename: '[name].cjs', chunkFilename: '[id].cjs' },
    plugins: [defineVersion()],
  };
}

/** @type {Record<string, (options: Options) => Configuration[]>} */
const BUNDLES = {
  shell: (options) => [
    federated('shell', 'browser', options),
    federated('shell', 'server', options),
    styles('shell', options),
    serviceWorker(options),
  ],
  'mfe-public': (options) => [
    federated('mfe-public', 'browser', options),
    federated('mfe-public', 'server', options),
    styles('mfe-public', options),
  ],
  'mfe-admin': (options) => [federated('mfe-admin', 'browser', options)],
  server: (options) => [server(options)],
};

/**
 * @param {string[]} parts
 * @param {Options} options
 */
export const createCompiler = (parts, options) =>
  rspack(parts.flatMap((part) => BUNDLES[part]?.(options) ?? []));

/** @param {import('@rspack/core').MultiStats} [stats] */
export const formatReport = (stats) =>
  stats?.toString({ preset: 'errors-warnings', colors: process.stderr.isTTY }) ?? 'The build failed.';
