// Many agents that never share a cell or swap places: a plan for all their trips, and a crowd that moves tick by tick.
import { placesAt, takePlan } from "./answers.js";
import { MazepathError } from "./error.js";
import type { Grid } from "./grid.js";
import { Handle } from "./handle.js";
import { asPlace, asStruct, checked, lendEach } from "./structs.js";
import type { Place, Rules } from "./types.js";
import { ask, askAddress, call, lending } from "./wasm.js";

/** With neither `seconds` nor `exact`, the work is bounded, and the plan is the same on every machine. */
export interface MapfOptions extends Rules {
  /** Improves the plan until the call has taken this long. 0 gives the first plan that is found. */
  seconds?: number;
  /** Goes on until the plan is proved the cheapest, or until `seconds` or another limit is reached. */
  exact?: boolean;
  /** About the most memory that the search may take. */
  max_bytes?: number;
}

export interface Plan {
  /** Under the option `exact`, a plan that is not proved the cheapest is given with the status "limit". */
  status: "found" | "no_path" | "limit";
  /** For each agent, its cell at each tick until it arrives for good. It is empty if there is no plan. */
  paths: Place[][];
  /** The sum of the arrival times, or 0 if there is no plan. */
  cost: number;
  /** The latest arrival time. */
  makespan: number;
  /** No plan costs less than this. */
  lower_bound: number;
  /** There is a plan whose cost equals the lower bound. */
  exact: boolean;
  /** Unless the status is "found", this says why. */
  reason: string;
}

/** Plans for all agents at once, from each start to its goal. In each tick an agent makes one step or waits. */
export function mapf(grid: Grid, starts: readonly Place[], goals: readonly Place[], options: MapfOptions = {}): Plan {
  if (starts.length !== goals.length) throw new MazepathError("each start needs one goal");
  const { seconds, exact, max_bytes, ...rules } = options;
  const limits = asStruct("mapf_options", { seconds, exact, max_bytes });
  return lending(() => {
    const ends = [starts, goals].map(lendEach);
    const plan = askAddress("mazepath_mapf", grid.address, asStruct("rules", rules), ...ends, starts.length, limits);
    return takePlan(plan, grid.size.length);
  });
}

function agentNumber(agent: number): number {
  return checked(agent, 0, 2 ** 31 - 1);
}

/** Moves the agents of a game one tick at a time. Between ticks, the grid may be edited, and agents and goals may change. */
export class Crowd extends Handle {
  private readonly axes: number;

  constructor(grid: Grid, rules: Rules = {}) {
    super(askAddress("mazepath_new_crowd", grid.address, asStruct("rules", rules)), "mazepath_free_crowd");
    this.axes = grid.size.length;
  }

  /** Adds an agent, and returns its number, from 0. */
  add(start: Place, goal: Place): number {
    return askAddress("mazepath_crowd_add", this.address, asPlace(start), asPlace(goal));
  }

  /** The numbers of the later agents go down by one, as in an array. */
  remove(agent: number): void {
    call("mazepath_crowd_remove", this.address, agentNumber(agent));
  }

  /** The goal may be a wall for now. */
  set_goal(agent: number, goal: Place): void {
    call("mazepath_crowd_set_goal", this.address, agentNumber(agent), asPlace(goal));
  }

  /** Moves every agent by one step or not at all, and returns `places`. */
  step(): Place[] {
    return placesAt(ask("mazepath_crowd_step", this.address), this.axes);
  }

  /** A new array of each agent's cell. */
  get places(): Place[] {
    return placesAt(ask("mazepath_crowd_places", this.address), this.axes);
  }

  /** A new array of each agent's goal. */
  get goals(): Place[] {
    return placesAt(ask("mazepath_crowd_goals", this.address), this.axes);
  }
}
