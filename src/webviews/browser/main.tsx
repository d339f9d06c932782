// The port comes first: the table listens to it as soon as it is loaded.
import './socket-port';
import '../main';
import './browser.css';

const dark = matchMedia('(prefers-color-scheme: dark)');
const followTheme = (): void => {
  document.body.classList.toggle('vscode-dark', dark.matches);
  document.body.classList.toggle('vscode-light', !dark.matches);
};
dark.addEventListener('change', followTheme);
followTheme();
