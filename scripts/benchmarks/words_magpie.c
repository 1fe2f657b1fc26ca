/* Times MAGPIE for words_magpie.py. Its arguments are commands to run first. It then reads a task
   a line, which is a letter and a position as CGP, and answers each with a line of numbers.

   s: the top score, and the least seconds of finding the move of most equity and of loading the
      position.
   p: the seconds of one playout of two turns, in a simulation of five moves. */
#include <stdio.h>
#include <time.h>

#include "ent/move.h"
#include "ent/sim_results.h"
#include "impl/cgp.h"
#include "impl/config.h"
#include "impl/move_gen.h"

#define REPEATS 5

static Config *config;
static ErrorStack *errors;

static double now(void) {
  struct timespec at;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &at);
  return at.tv_sec + at.tv_nsec / 1e9;
}

static double least(double so_far, double started) {
  double took = now() - started;
  return took < so_far ? took : so_far;
}

static void run(const char *command) {
  config_load_command(config, command, errors);
  if (error_stack_is_empty(errors)) {
    config_execute_command(config, errors);
  }
}

static void time_search(const char *position, MoveList *moves) {
  Game *game = config_get_game(config);
  double loading = 1e9;
  for (int n = 0; n < REPEATS; n++) {
    double started = now();
    game_load_cgp(game, position, errors);
    loading = least(loading, started);
  }
  MoveGenArgs args = {.game = game,
                      .move_list = moves,
                      .move_record_type = MOVE_RECORD_BEST,
                      .move_sort_type = MOVE_SORT_EQUITY,
                      .target_equity = EQUITY_MAX_VALUE,
                      .target_leave_size_for_exchange_cutoff = UNSET_LEAVE_SIZE};
  double searching = 1e9;
  for (int n = 0; n < REPEATS; n++) {
    double started = now();
    generate_moves(&args);
    searching = least(searching, started);
  }
  /* With the word map, its search for the best move alone can miss the top score. */
  args.move_record_type = MOVE_RECORD_ALL;
  args.move_sort_type = MOVE_SORT_SCORE;
  generate_moves(&args);
  int score = equity_to_int(move_get_score(move_list_get_move(moves, 0)));
  printf("\n= %d %.9f %.9f\n", score, searching, loading);
}

static void time_playouts(const char *position) {
  char command[1100];
  snprintf(command, sizeof command, "cgp %s", position);
  run(command);
  run("generate -numplays 5");
  double started = now();
  run("simulate -plies 2 -iterations 1000 -minplayiterations 200 -threads 1 -scondition none");
  double took = now() - started;
  printf("\n= %.9f\n", took / sim_results_get_iteration_count(config_get_sim_results(config)));
}

int main(int count, char **commands) {
  errors = error_stack_create();
  config = config_create(&(ConfigArgs){.data_paths = "./data"}, errors);
  for (int n = 1; n < count && error_stack_is_empty(errors); n++) {
    run(commands[n]);
  }
  char line[1000];
  MoveList *moves = move_list_create(1);
  while (error_stack_is_empty(errors) && fgets(line, sizeof line, stdin)) {
    if (line[0] == 's') {
      time_search(line + 2, moves);
    } else {
      time_playouts(line + 2);
    }
    fflush(stdout);
  }
  error_stack_print_and_reset(errors);
  return 0;
}
