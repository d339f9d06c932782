import * as vscode from 'vscode';
import { bundleCompletionsAt, bundleHoverAt, bundleOutlineOf } from '../../language';
import type { Services } from '../services';
import { bundleLanguage, sourceOf } from './homebrew-ids';
import { supportNames } from './names';
import { provideBasics } from './providers';
import { supportSagas } from './saga-text';

/** Language support for the text of sagas and bundles. */
export function supportWriting({ sagas }: Services): vscode.Disposable {
  const bundles = provideBasics({
    language: bundleLanguage,
    fileOf: async (document) => sourceOf(document),
    completionsAt: bundleCompletionsAt,
    hoverAt: bundleHoverAt,
    fixesAt: () => [],
    outlineOf: bundleOutlineOf,
  });
  return vscode.Disposable.from(...supportSagas(sagas), ...bundles, ...supportNames(sagas));
}
