import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-restricted-properties': [
        'error',
        { object: 'URL', property: 'canParse', message: 'Use `toUrl`.' },
        { object: 'z', property: 'url', message: 'Use `webAddress`.' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Factories return closures, which never use `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  { files: ['**/*.js', '**/*.cjs'], languageOptions: { globals: globals.node } },
  {
    files: ['shell/**', 'mfe-*/**'].map((folder) => `${folder}/*.{ts,tsx}`),
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `Property[key.name='run'] > :function:not([params.1.name='api']) CallExpression[callee.name='api'] > Literal[value=/^(POST|PUT)/]`,
          message: 'Use the `api` that `run` is given, or a second try saves twice.',
        },
      ],
    },
  },
  // Tests and tool settings carry no annotations, so the rules that need types pass them by.
  {
    files: ['**/*.test.ts', 'tests/**', '.ci/**', 'eslint.config.js'],
    extends: [typescript.configs.disableTypeChecked],
  },
);
