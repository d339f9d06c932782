import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PictureSlot } from '../../views/lore/picture-slot';
import { inTurn, listen, post } from '../port';
import { useTable } from '../table-context';

/** Asks the room for a picture. `isBlank` once it is known that there is none to show. */
export function usePicture(file: string | undefined): { url?: string; isBlank: boolean; onError(): void } {
  const [answer, setAnswer] = useState<{ path?: string; url?: string }>();
  useEffect(() => {
    if (!file) return;
    post({ type: 'picture', path: file });
    return listen('picture', (message) => message.path === file && setAnswer(message));
  }, [file]);
  const own = answer?.path === file ? answer : undefined;
  return { url: own?.url, isBlank: Boolean(file && own && !own.url), onError: () => setAnswer({ path: file }) };
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

interface PictureDropProps {
  slot: PictureSlot;
  class: string;
  /** Is given the buttons that add and remove the picture. */
  children(buttons: JSX.Element): ComponentChildren;
}

/** A part of a page that takes a picture, dropped on it or picked. */
export function PictureDrop({ slot, class: className, children }: PictureDropProps): JSX.Element {
  const { view, request } = useTable();
  const [refused, setRefused] = useState<string>();
  const { path, mostBytes } = slot;
  const add = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    if (file.size > mostBytes)
      return setRefused(`“${file.name}” is larger than ${mostBytes / 2 ** 20} MB. Use a smaller copy.`);
    try {
      (await createImageBitmap(file)).close();
      const base64 = await base64Of(file);
      setRefused(undefined);
      await inTurn(async () => void (await request({ type: 'picture', path, name: file.name, base64 })));
    } catch {
      setRefused(`“${file.name}” cannot be read as a picture. Choose a PNG, JPEG, GIF or WebP file.`);
    }
  };
  const takeFiles = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // The editor would open the file instead.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void add(event.dataTransfer.files[0]);
  };
  const buttons = (
    <div class="picture-buttons" hidden={Boolean(view.readOnly)}>
      <label>
        {slot.file ? 'Change the picture' : 'Add a picture'}
        <input
          type="file"
          accept="image/png,image/jpeg,image/gif,image/webp"
          onChange={({ currentTarget }) => void add(currentTarget.files?.[0]).then(() => (currentTarget.value = ''))}
        />
      </label>
      {slot.file && (
        <button class="link" title="The file stays" onClick={() => request({ type: 'edit', edits: [{ path }] })}>
          Remove the picture
        </button>
      )}
      {refused && <p role="alert">{refused}</p>}
    </div>
  );
  return (
    <div class={className} onDragEnter={takeFiles} onDragOver={takeFiles} onDrop={takeFiles}>
      {children(buttons)}
    </div>
  );
}
