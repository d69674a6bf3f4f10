// Plays an ink story at random, and prints as JSON how many games it timed and how they ended.

import { readFileSync } from "node:fs";
import { Compiler } from "inkjs/full";

const story = new Compiler(readFileSync(process.argv[2], "utf8")).Compile();

/**
 * Plays one game on the story that is already loaded.
 * @returns {string} the ending
 */
function play() {
  story.ResetState();
  // inkjs would take one of a hundred seeds from the clock, and games would share their luck.
  story.state.storySeed = Math.floor(Math.random() * 2 ** 31);
  for (;;) {
    story.ContinueMaximally();
    const choices = story.currentChoices.length;
    if (choices === 0) return String(story.variablesState.$("ending"));
    story.ChooseChoiceIndex(Math.floor(Math.random() * choices));
  }
}

/**
 * @param {number} duration in seconds of user CPU time
 * @returns {{runs: number, seconds: number, endings: Record<string, number>}}
 */
function playFor(duration) {
  /** @type {Record<string, number>} */
  const endings = {};
  const start = process.cpuUsage();
  let runs = 0;
  let seconds = 0;
  while (seconds < duration) {
    // Reading the CPU time is a system call, so it is done once for many games.
    for (let game = 0; game < 100; game += 1) {
      const ending = play();
      endings[ending] = (endings[ending] ?? 0) + 1;
      runs += 1;
    }
    seconds = process.cpuUsage(start).user / 1e6;
  }
  return { runs, seconds, endings };
}

// The first second lets the JIT compiler warm up.
playFor(1);
console.log(JSON.stringify(playFor(2)));
