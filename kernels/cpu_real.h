/* What cpu_complex.h has, for words of one number. */

typedef number word;

#define ONE ((word)1)
#define IS_SCALED(args) (AS(integer, SCALAR((args)->alpha)) != AS(integer, ONE))
