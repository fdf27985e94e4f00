import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { newToken } from '../access/secrets';
import { logFault } from '../log';
import { Settings } from '../settings';
import { Database } from '../storage/database';
import type { Tutor } from '../storage/generated/client';
import { refuseTutor } from './words';

/** No key has a space in it, so this tells a sealed one from one that 0.1.0 stored. */
const SEALED = 'sealed ';
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

type Stored = Pick<Tutor, 'classId' | 'url' | 'key'>;

/** Bound to the class and the address, so a changed row cannot send the key elsewhere. */
const cipherKey = (secret: string, { classId, url }: Stored) =>
  Buffer.from(hkdfSync('sha256', secret, url, classId, 32));

function unsealed(tutor: Stored, secret: string | undefined): string | undefined {
  if (secret === undefined) return;
  const bytes = Buffer.from(tutor.key.slice(SEALED.length), 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, cipherKey(secret, tutor), bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

/** Providers' keys are stored encrypted, with a secret that is not in the database. */
@Injectable()
export class TutorKeys implements OnModuleInit {
  private readonly path: string;

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
  ) {
    this.path = join(settings.dataFolder, 'secret.key');
  }

  /** Seals keys that are readable, and moves those of the data folder's secret to one that is now set. */
  async onModuleInit(): Promise<void> {
    for (const tutor of await this.database.tutor.findMany({ where: { key: { not: '' } } })) {
      if (unsealed(tutor, this.settings.secret ?? (await this.folderSecret())) !== undefined) continue;
      const key = await this.read(tutor);
      // A full disk must not keep the server from starting.
      const sealed = key && (await this.seal({ ...tutor, key }).catch(logFault));
      if (sealed)
        await this.database.tutor.updateMany({
          where: { classId: tutor.classId, key: tutor.key },
          data: { key: sealed },
        });
    }
  }

  async seal(tutor: Stored): Promise<string> {
    if (tutor.key === '') return '';
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, cipherKey(await this.secret(), tutor), nonce);
    return (
      SEALED + Buffer.concat([nonce, cipher.update(tutor.key), cipher.final(), cipher.getAuthTag()]).toString('base64')
    );
  }

  /** Undefined if it was sealed with a secret that this server lacks. */
  async read(tutor: Stored): Promise<string | undefined> {
    if (!tutor.key.startsWith(SEALED)) return tutor.key;
    return unsealed(tutor, this.settings.secret) ?? unsealed(tutor, await this.folderSecret());
  }

  /** The provider, with the key to send it. */
  async opened(tutor: Tutor): Promise<Tutor> {
    const key = await this.read(tutor);
    if (key === undefined) throw refuseTutor('provider_key_sealed');
    return { ...tutor, key };
  }

  private async secret(): Promise<string> {
    const secret = this.settings.secret ?? (await this.folderSecret());
    if (secret !== undefined) return secret;
    // Of two that are made at once, the first line counts for both.
    await appendFile(this.path, `${newToken()}\n`, { mode: 0o600, flush: true });
    return this.secret();
  }

  private async folderSecret(): Promise<string | undefined> {
    const text = await readFile(this.path, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      return '';
    });
    return /\S+/.exec(text)?.[0];
  }
}
