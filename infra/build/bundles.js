import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack } from '@rspack/core';
import { readJson, root } from './checkout.js';
import { ICONS } from './icons.js';

/** @typedef {import('@rspack/core').Configuration} Configuration */
/** @typedef {{ distDir: string, isDev: boolean }} Options */

const BROWSERS = ['chrome >= 80', 'firefox >= 78', 'safari >= 13.1', 'ios_saf >= 13.4'];
const NODE = ['node >= 20.19'];
/** The shell provides these, and the remotes bring no copy. */
const SINGLETONS = ['react', 'react-router-dom', '@tanstack/react-query', '@cairn/ui'];

const ROUTERS = { browser: 'shared-router.js', server: 'server-router.tsx' };

const manifest = /** @type {{ version: string, dependencies: Record<string, string> }} */ (
  readJson('package.json')
);

/** Federation asks for its runtime's CommonJS build, from which nothing unused can be dropped. */
const TRIMMABLE_RUNTIME = Object.fromEntries(
  ['runtime', 'webpack-bundler-runtime', 'inject-external-runtime-core-plugin']
    .map((name) => createRequire(import.meta.url).resolve(`@module-federation/${name}`))
    .map((path) => [path, path.replace(/\.cjs$/, '.js')]),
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
    resolve: { extensions: ['.ts', '.tsx', '.js'], alias: targets === BROWSERS ? TRIMMABLE_RUNTIME : {} },
    optimization: {
      minimize: !isDev && targets === BROWSERS,
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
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

/**
 * @param {string} app
 * @param {'browser' | 'server'} side
 * @param {Options} options
 * @returns {Configuration}
 */
function federated(app, side, options) {
  const name = app.replace('-', '_');
  const isBrowser = side === 'browser';
  const isHost = app === 'shell';
  const path = join(options.distDir, app, side);
  const entries = [
    `./src/entries/${side}.ts`,
    ...(options.isDev && isBrowser ? ['./src/entries/reload-on-save.ts'] : []),
  ];
  const sharing = {
    singleton: true,
    requiredVersion: /** @type {const} */ (false),
    ...(isHost ? { version: manifest.version } : { import: /** @type {const} */ (false) }),
  };

  /** @type {Partial<ConstructorParameters<typeof ModuleFederationPlugin>[0]>} */
  const host = isBrowser
    ? {
        remotes: {
          mfe_public: 'mfe_public@/assets/mfe-public/mf-manifest.json',
          mfe_admin: 'mfe_admin@/assets/mfe-admin/mf-manifest.json',
        },
      }
    : { remoteType: 'commonjs2', remotes: { mfe_public: '../../mfe-public/server/remote.cjs' } };
  const remote = {
    exposes: { './routes': './src/routes.ts' },
    ...(isBrowser
      ? { filename: 'remote.[contenthash:10].js' }
      : { filename: 'remote.cjs', library: { type: 'commonjs2' } }),
  };

  return {
    ...base(app, isBrowser ? BROWSERS : NODE, options),
    target: isBrowser ? ['web', 'es2020'] : 'async-node',
    entry: isHost ? { main: entries } : {},
    // The server never renders the admin area.
    externals: isBrowser ? {} : { 'mfe_admin/routes': 'var {}' },
    output: isBrowser
      ? {
          path,
          uniqueName: name,
          publicPath: `/assets/${app}/`,
          filename: '[name].js',
          chunkFilename: '[id].[contenthash:10].js',
          cssChunkFilename: '[id].[contenthash:10].css',
        }
      : {
          path,
          uniqueName: name,
          filename: '[name].cjs',
          chunkFilename: '[id].cjs',
          library: { type: 'commonjs2' },
        },
    plugins: [
      new ModuleFederationPlugin({
        name,
        ...(isHost ? host : remote),
        shared: {
          ...Object.fromEntries(SINGLETONS.map((module) => [module, sharing])),
          ...(isHost && { 'react-router-dom': { ...sharing, import: `./src/entries/${ROUTERS[side]}` } }),
        },
        // Otherwise every remote is fetched at start, to compare versions.
        shareStrategy: 'loaded-first',
        experiments: isBrowser
          ? { [isHost ? 'provideExternalRuntime' : 'externalRuntime']: true, optimization: { target: 'web' } }
          : {},
        manifest: isBrowser && !isHost,
        dts: false,
        dev: false,
      }),
      isHost && isBrowser && new rspack.CopyRspackPlugin({ patterns: ICONS }),
    ],
  };
}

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
    entry: { styles: './src/styles.css' },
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
    plugins: [new rspack.DefinePlugin({ CAIRN_VERSION: JSON.stringify(manifest.version) })],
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
export const reportOf = (stats) =>
  stats?.toString({ preset: 'errors-warnings', colors: process.stderr.isTTY }) ?? 'The build failed.';
