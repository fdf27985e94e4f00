/// <reference types="wicg-file-system-access" />
// Files on the student's own computer: by the File System Access API, or by upload and download where it is missing.
import { LIMITS } from '@benchroom/protocol';
import { RefusedError } from '$lib/app';
import { saveFile } from '$lib/bench/project/save-file';
import { t } from './messages';
import type { Replacing } from './replacing.svelte';

export interface LocalFile {
  /** From the chosen folder, without that folder's own name. */
  path: string;
  file: File;
}

type Content = string | Uint8Array<ArrayBuffer>;

const hasPickers = () => 'showDirectoryPicker' in window;
const projects = () => import('@benchroom/circuit/wokwi');

/** Closing the browser's dialog is no failure. */
async function withDisk<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    if (error.name !== 'AbortError') throw new RefusedError({ refused: 'disk', message: t('disk') });
  }
}

function checkCount({ length }: unknown[]): void {
  const most = LIMITS.python.entries;
  if (length > most) throw new RefusedError({ refused: 'too_many', message: t('tooMany', { most }) });
}

function upload(webkitdirectory: boolean): Promise<LocalFile[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, webkitdirectory });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = async () => {
      const { isClutter } = await projects();
      const named = [...(input.files ?? [])].map((file) => ({
        file,
        names: file.webkitRelativePath.split('/').slice(1),
      }));
      const shown = named.filter(({ names }) => !names.some(isClutter));
      resolve(shown.map(({ file, names }) => ({ file, path: names.join('/') || file.name })));
    };
    input.click();
  });
}

async function gather(folder: FileSystemDirectoryHandle, prefix: string, found: LocalFile[]): Promise<LocalFile[]> {
  const { isClutter } = await projects();
  for await (const entry of folder.values()) {
    if (isClutter(entry.name)) continue;
    if (entry.kind === 'directory') await gather(entry, `${prefix}${entry.name}/`, found);
    else found.push({ path: prefix + entry.name, file: await entry.getFile() });
    checkCount(found);
  }
  return found;
}

/** Empty if nothing was chosen. */
export async function pick(what: 'files' | 'folder'): Promise<LocalFile[]> {
  const picked = await withDisk(async () => {
    if (!hasPickers()) return upload(what === 'folder');
    if (what === 'folder') return gather(await showDirectoryPicker(), '', []);
    const handles = await showOpenFilePicker({ multiple: true });
    return Promise.all(handles.map(async (handle) => ({ path: handle.name, file: await handle.getFile() })));
  });
  checkCount(picked ?? []);
  return picked ?? [];
}

async function write(handle: FileSystemFileHandle, content: Content): Promise<void> {
  const stream = await handle.createWritable();
  await stream.write(content);
  await stream.close();
}

/** The browser asks for a place only right after a press, so the content is fetched afterwards. */
export async function saveAs(name: string, content: () => Content | Promise<Content>): Promise<void> {
  if (!hasPickers()) return saveFile(name, await content());
  await withDisk(async () => write(await showSaveFilePicker({ suggestedName: name }), await content()));
}

/** True once all of them are in a folder, or on their way as downloads. */
export async function saveAll(files: Record<string, string>, replacing: Replacing): Promise<boolean | undefined> {
  const entries = Object.entries(files);
  if (!hasPickers()) {
    for (const [name, text] of entries) saveFile(name, text);
    return true;
  }
  return withDisk(async () => {
    const folder = await showDirectoryPicker({ mode: 'readwrite' });
    const differing = [];
    for (const [name, text] of entries) {
      const old = await folder.getFileHandle(name).catch(() => undefined);
      if (old && (await (await old.getFile()).text()) !== text) differing.push(name);
    }
    if (!(await replacing.allowed(differing, 'folder'))) return false;
    for (const [name, text] of entries) await write(await folder.getFileHandle(name, { create: true }), text);
    return true;
  });
}
