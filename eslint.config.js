import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist/', 'pkg/', 'target/', 'www/wasm/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['www/service-worker.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
  // These run in Node, and hand functions to a browser.
  { files: ['bench/**', 'scripts/**', 'tests/**'], languageOptions: { globals: globals.node } },
];
