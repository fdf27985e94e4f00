export { packExtra, unpackExtra } from './diagram';
export { type Entry, isClutter, isDiagram, isZip, textOf } from './entries';
export { type JsonFile, readJson } from './json';
export { PROJECT_LIMITS } from './limits';
export { describeNote, ProjectError, type ProjectNote } from './problems';
export { loadProject, type Project, readProject, type Source } from './read-project';
export { typesWokwiLacks, writeProject, zipProject } from './write-project';
