import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { logFault, logSparingly } from '../log';
import { Signals } from '../signals';
import { Audit } from './audit';

const QUIET_MS = 60_000;

/** Leaves a trace of requests to /mcp that never reached a tool: for the operator, and for the agent's teachers. */
@Injectable()
export class DoorLog {
  private readonly recent = new LRUCache<string, true>({ max: 10_000, ttl: QUIET_MS });

  constructor(audit: Audit, signals: Signals) {
    signals.on('turnedAway', (refused, grantId) => {
      logSparingly('warn', { refused, grantId }, 'agent turned away');
      if (!grantId || this.recent.has(`${grantId} ${refused}`)) return;
      this.recent.set(`${grantId} ${refused}`, true);
      audit.recordAtDoor(grantId, refused).catch(logFault);
    });
  }
}
