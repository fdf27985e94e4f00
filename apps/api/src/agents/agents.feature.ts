import type { Feature } from '../feature';
import { Audit } from './audit';
import { ConsentService } from './consent.service';
import { DoorLog } from './door-log';
import { GrantsController } from './grants.controller';
import { GrantsService } from './grants.service';
import { McpController } from './mcp.controller';
import { McpTarget } from './mcp-target';
import { PageAgents } from './page-agents';
import { PageToolsController } from './page-tools.controller';
import { Toolbox } from './toolbox';
import { tools } from './tools/tools.feature';

export const agents: Feature = {
  controllers: [GrantsController, McpController, PageToolsController, ...tools.controllers],
  providers: [McpTarget, Audit, ConsentService, DoorLog, GrantsService, PageAgents, Toolbox, ...tools.providers],
};
