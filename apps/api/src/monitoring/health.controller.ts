import { Controller } from '@nestjs/common';
import { Route } from '../access/route';
import { describeApi } from '../http/openapi';
import { Database } from '../storage/database';

@Controller()
export class HealthController {
  private description?: object;

  constructor(private readonly database: Database) {}

  @Route('health', 'public')
  async health() {
    await this.database.$queryRaw`SELECT 1`;
    return { ok: true };
  }

  @Route('openApi', 'public')
  openApi() {
    return (this.description ??= describeApi());
  }
}
