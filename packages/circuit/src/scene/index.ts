export { clamp } from '../physics/values';
export * from './boxes';
export * from './breadboard';
export * from './leads';
export * from './looks';
export * from './paths';
export * from './scene';
export * from './wire-colors';
export * from './wires';
