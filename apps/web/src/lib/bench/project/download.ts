import { type Bench, partName } from '@benchroom/circuit';
import type { Files } from '@benchroom/protocol';
import { language } from '$lib/app';
import { toast } from '$lib/ui';
import { t } from './messages';
import { saveFile } from './save-file';

/** Saves the bench and its code as a Wokwi zip. */
export async function downloadProject(title: string, bench: Bench, files: Files): Promise<void> {
  const wokwi = await import('@benchroom/circuit/wokwi').catch(() => undefined);
  if (!wokwi) {
    toast(t('notDownloaded'), { tone: 'danger' });
    return;
  }

  saveFile(`${title}.zip`, wokwi.zipProject(bench, files), 'application/zip');

  const lacking = wokwi.typesWokwiLacks(bench).map((type) => partName(type, language.locale));
  if (lacking.length > 0) toast(t('notInWokwi', { parts: lacking.join(', ') }), { tone: 'warning' });
}
