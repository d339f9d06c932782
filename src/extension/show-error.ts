import * as vscode from 'vscode';
import { plainNotice } from './plain-text';

/** Tells the user why a command has failed. */
export function showError({ message }: Error): undefined {
  void vscode.window.showErrorMessage(plainNotice(message));
}
