import which from 'which';

const NAMES = { chromium: ['chromium', 'chromium-browser', 'google-chrome'], Xvfb: ['Xvfb'], xdotool: ['xdotool'] };

export async function findOrInstall(program: keyof typeof NAMES): Promise<string> {
  const found = NAMES[program].map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!found) throw new Error(`Install ${program}.`);
  return found;
}
