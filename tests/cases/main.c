#include "tests/cases/cases.h"
#include "tests/harness.h"

/* The first needs a process that has made no handle yet. */
TEST_MAIN(TEST(the_first_handle_and_call_may_be_captured), TEST(streams_share_no_scratch),
          TEST(eight_threads_call_at_once), TEST(both_sides_of_a_fork_finish), TEST(small_odd_shapes),
          TEST(edge_tiles_stay_inside), TEST(scratch_does_not_grow_on_the_stack), TEST(offsets_pass_32_bits),
          TEST(a_batch_passes_the_grid_limit), TEST(zero_scalars_and_sizes_read_nothing),
          TEST(stride_0_shares_an_input_but_not_the_output), TEST(any_element_offset_works),
          TEST(sums_and_inputs_keep_their_width), TEST(subnormals_count),
          TEST(the_same_call_gives_the_same_bits), TEST(shapes_at_speed_cliffs_are_right))
