export function pause(ms: number): Promise<undefined> {
  return new Promise((resume) => setTimeout(resume, ms));
}
