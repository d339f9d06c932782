const variables = [
  'editor-foreground',
  'editor-background',
  'button-foreground',
  'button-background',
  'input-foreground',
  'input-background',
  'focusBorder',
  'errorForeground',
  'textLink-foreground',
  'contrastBorder',
];

/** The colours of VS Code's Light Modern, Dark Modern and Dark High Contrast, in the order above. */
const colours = {
  light: '#3b3b3b #ffffff #ffffff #005fb8 #3b3b3b #ffffff #005fb8 #f85149 #005fb8',
  dark: '#cccccc #1f1f1f #ffffff #0078d4 #cccccc #313131 #0078d4 #f85149 #4daafc',
  'high-contrast': '#ffffff #000000 #ffffff #000000 #ffffff #000000 #f38518 #f48771 #21a6ff #6fc3df',
};

/** The attributes that VS Code gives a webview's page in a theme. */
export function themed(theme) {
  const values = colours[theme].split(' ').map((colour, index) => `--vscode-${variables[index]}: ${colour};`);
  return { class: `vscode-${theme}`, style: `${values.join('')} --vscode-font-family: system-ui, sans-serif;` };
}
