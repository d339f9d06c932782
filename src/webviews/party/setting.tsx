import type { ComponentChildren, JSX } from 'preact';

/** The scene's heading. A long one is cut short here, and stands whole in the story. */
export function Setting({ setting, children }: { setting: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="setting">
      <h2 title={setting}>{setting}</h2>
      {children}
    </div>
  );
}
