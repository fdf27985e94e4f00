/** The projector view has one window, which the teacher drags to the second screen once. */
export function openProjector(classId: string, benchId?: string): void {
  window.open(`/teach/${classId}/projector${benchId ? `?bench=${benchId}` : ''}`, 'benchroom-projector');
}
