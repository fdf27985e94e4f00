import * as z from 'zod';
import { textSchema } from '../basics';
import { compilerStatusSchema } from '../bench-state';
import { endpoint } from './endpoint';

const libraries = z.object({
  libraries: z.array(z.object({ name: z.string(), version: z.string(), bundled: z.boolean() })),
});

export const COMPILER = {
  getCompiler: endpoint('GET /compiler', 'Whether sketches can be compiled', {}, compilerStatusSchema),
  retryCompiler: endpoint(
    'POST /compiler/retry',
    'Look for the compiler, or install it, again',
    {},
    compilerStatusSchema,
  ),
  listLibraries: endpoint('GET /libraries', 'The Arduino libraries that sketches can use', {}, libraries),
  addLibraries: endpoint(
    'POST /libraries',
    'Add libraries from Arduino’s index by name; with no names, the usual ones',
    { names: z.array(textSchema(100)).min(1).max(20).optional() },
    libraries,
  ),
  uploadLibrary: endpoint('POST /libraries/zip', 'Add a library from a zip', { zip: z.base64() }, libraries),
  removeLibrary: endpoint('DELETE /libraries/:name', 'Remove a library', { name: textSchema(100) }, libraries),
} as const;
