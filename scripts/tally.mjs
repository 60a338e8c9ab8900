// Usage: node scripts/tally.mjs VITEST_REPORT VITEST_EXIT_CODE OTHER_FAILURES
import { existsSync, readFileSync } from 'node:fs';

const [file, exitCode, otherFailures] = process.argv.slice(2);
const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { numTotalTests: 0, numPassedTests: 0 };

// A skipped test counts as failed. So does a run that fails outside any test, as on a broken import.
const notPassed = report.numTotalTests - report.numPassedTests;
const failed = Math.max(notPassed, exitCode === '0' ? 0 : 1) + Number(otherFailures);
console.log(`${report.numPassedTests} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
