/*
 * Some builds of VS Code 1.96, such as conda-forge's server, bring Node 18, and git runs the command line with it too.
 * This adds what Fifth uses of Node 20. It must be the first import of a program.
 */
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';
import { webcrypto } from 'node:crypto';

globalThis.crypto ??= webcrypto as Crypto;
