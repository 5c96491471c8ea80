/* Calls that other GEMM libraries have got wrong. */
#ifndef GS_TEST_CASES_H
#define GS_TEST_CASES_H

/* concurrency.c */
void the_first_handle_and_call_may_be_captured(void);
void streams_share_no_scratch(void);
void eight_threads_call_at_once(void);
void both_sides_of_a_fork_finish(void);

/* results.c */
void small_odd_shapes(void);
void edge_tiles_stay_inside(void);
void scratch_does_not_grow_on_the_stack(void);
void offsets_pass_32_bits(void);
void a_batch_passes_the_grid_limit(void);
void zero_scalars_and_sizes_read_nothing(void);
void stride_0_shares_an_input_but_not_the_output(void);
void any_element_offset_works(void);
void sums_and_inputs_keep_their_width(void);
void subnormals_count(void);
void the_same_call_gives_the_same_bits(void);
void shapes_at_speed_cliffs_are_right(void);

#endif
