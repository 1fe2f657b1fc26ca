/* Times MAGPIE's search for words_magpie.py. It reads a position a line, as CGP, and answers with
   the top score and the least seconds that finding the move of most equity took. */
#include <stdio.h>
#include <time.h>

#include "ent/move.h"
#include "impl/cgp.h"
#include "impl/config.h"
#include "impl/move_gen.h"

static double now(void) {
  struct timespec at;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &at);
  return at.tv_sec + at.tv_nsec / 1e9;
}

int main(int count, char **commands) {
  ErrorStack *errors = error_stack_create();
  Config *config = config_create(&(ConfigArgs){.data_paths = "./data"}, errors);
  for (int n = 1; n < count && error_stack_is_empty(errors); n++) {
    config_load_command(config, commands[n], errors);
    config_execute_command(config, errors);
  }
  char line[1000];
  MoveList *moves = move_list_create(1);
  while (error_stack_is_empty(errors) && fgets(line, sizeof line, stdin)) {
    Game *game = config_get_game(config);
    game_load_cgp(game, line, errors);
    MoveGenArgs args = {.game = game,
                        .move_list = moves,
                        .move_record_type = MOVE_RECORD_BEST,
                        .move_sort_type = MOVE_SORT_EQUITY,
                        .target_equity = EQUITY_MAX_VALUE,
                        .target_leave_size_for_exchange_cutoff = UNSET_LEAVE_SIZE};
    double least = 1e9;
    for (int n = 0; n < 5; n++) {
      double started = now();
      generate_moves(&args);
      double took = now() - started;
      least = took < least ? took : least;
    }
    args.move_sort_type = MOVE_SORT_SCORE;
    generate_moves(&args);
    printf("= %d %.9f\n", equity_to_int(move_get_score(move_list_get_move(moves, 0))), least);
    fflush(stdout);
  }
  error_stack_print_and_reset(errors);
  return 0;
}
