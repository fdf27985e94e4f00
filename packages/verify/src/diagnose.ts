import type { Bench, Command } from '@benchroom/circuit';
import { analyse, type Analysis } from './analysis/analysis';
import type { Device, Pin } from './analysis/devices';
import type { Survey } from './analysis/survey';
import { type Finding, worstFirst } from './finding';
import type { Observed } from './firmware/observed';
import { edited } from './mend/edited';
import { RULES } from './rules';
import type { Fault } from './rules/rule';

/** Each try costs as much as the check itself, so a big bench gets few. */
const PARTS_TRIED = 240;
const MOST_TRIES = 16;
/** With the firmware, a run has already cost far more than any search. */
const FIRMWARE_TRIES = 24;
const LEAST_REPEATS = 3;

const subjectOf = (fault: Fault) => fault.subject ?? fault.parts[0];
const isRaised = ({ severity }: Fault) => severity !== 'info';

function identityOf(fault: Fault): string {
  const subject = subjectOf(fault);
  return `${fault.kind} ${subject && ('terminal' in subject ? subject.terminal : subject.id)}`;
}

function faultsOf(analysis: Analysis): Fault[] {
  const faults: Fault[] = [];
  const explained = new Set<Device | Pin | undefined>();
  for (const rule of RULES) {
    for (const fault of rule(analysis)) {
      if (explained.has(subjectOf(fault))) continue;
      faults.push(fault);
      explained.add(subjectOf(fault));
      // A note silences only what else might be said of its own part.
      if (isRaised(fault)) for (const consequence of fault.explains ?? []) explained.add(consequence);
    }
  }
  return faults;
}

/** A fault, and the same fault in other places. */
type Group = [Fault, ...Fault[]];

/** The same slip made three times or more is one misunderstanding, and is told once. */
function groupRepeats(faults: readonly Fault[]): Group[] {
  return faults.flatMap((fault): Group[] => {
    const alike = faults.filter((other) => other.message === fault.message && other.severity === fault.severity);
    if (alike.length < LEAST_REPEATS) return [[fault]];
    return alike[0] === fault ? [[fault, ...alike.slice(1)]] : [];
  });
}

/** The faults that an edit removes, provided that it brings no new one. */
function removedBy(commands: Command[], bench: Bench, raised: Fault[], observed?: Observed): Fault[] {
  const mended = edited(bench, commands);
  if (!mended) return [];
  const left = faultsOf(analyse(mended, observed));
  const before = raised.map(identityOf);
  if (left.some((fault) => isRaised(fault) && !before.includes(identityOf(fault)))) return [];
  // A fault that has only become a note, because its part was cut off, is not mended.
  return raised.filter((fault) => !left.map(identityOf).includes(identityOf(fault)));
}

function findingOf(survey: Survey, [fault, ...repeats]: Group, consequences: Fault[] = [], mend?: Command[]): Finding {
  const { kind, severity = 'error', message, values } = fault;
  const faults = [fault, ...consequences, ...repeats];
  const parts = [...new Set(faults.flatMap((each) => each.parts.map(({ id }) => id)))];
  const pins = [...new Set(faults.flatMap((each) => each.pins))];
  const [part] = parts;
  const [pin] = pins;
  return {
    kind,
    severity,
    parts,
    pins: pins.map(({ terminal }) => terminal),
    holes: pins.flatMap((each) => survey.holesOf(each)),
    message: {
      id: message,
      values: { ...(part && { part: { part } }), ...(pin && { pin: { terminal: pin.terminal } }), ...values },
    },
    ...(repeats.length > 0 && { repeats: repeats.length }),
    ...(mend && { mend }),
  };
}

/** Runs the rules, and looks for the one move that mends each fault. Faults that one move mends are one finding. */
export function diagnose(bench: Bench, observed?: Observed): Finding[] {
  const analysis = analyse(bench, observed);
  const faults = faultsOf(analysis);
  const raised = faults.filter(isRaised);
  const merged = new Set<Fault>();
  let tries = observed ? FIRMWARE_TRIES : Math.min(MOST_TRIES, Math.ceil(PARTS_TRIED / bench.parts.length));

  function withMend(group: Group): Finding {
    const [fault] = group;
    for (const commands of (tries > 0 && isRaised(fault) && fault.remedies?.()) || []) {
      if (commands.length === 0) continue;
      const removed = removedBy(commands, bench, raised, observed);
      tries--;
      if (removed.includes(fault)) {
        const later = removed.filter((other) => raised.indexOf(other) > raised.indexOf(fault));
        for (const other of later) merged.add(other);
        return findingOf(
          analysis.survey,
          [fault, ...group.slice(1).filter((other) => !merged.has(other))],
          later,
          commands,
        );
      }
      if (tries === 0) break;
    }
    return findingOf(analysis.survey, group);
  }

  const findings: Finding[] = [];
  for (const group of groupRepeats(faults)) {
    const [first, ...repeats] = group.filter((fault) => !merged.has(fault));
    if (first) findings.push(withMend([first, ...repeats]));
  }
  return worstFirst(findings);
}
