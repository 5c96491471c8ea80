/* Prints a program as HIP or CUDA source. Each component of a register is one variable, and kernels/simt.h
 * defines what is not plain C. */
#include <inttypes.h>

#include "generator/simt/ir.h"

typedef struct printer {
    const gs_program *program;
    GString *text;
    int depth;
} printer;

static const char *const type_names[] = {
    [GS_BOOL] = "bool", [GS_U32] = "u32", [GS_U64] = "u64", [GS_F32] = "f32", [GS_F64] = "f64"};

/* In these $0 to $4 are the inputs, $o the output, $t its type, $g the guard, $i the immediate, $b the bytes,
 * $e the input type, $a the global address, and $v the type that memory is accessed as. */
static const char *const patterns[GS_OP_COUNT] = {
    [GS_OP_ARGUMENT] = "$o = argument<$t>(args, $i);",
    [GS_OP_THREAD] = "$o = thread_number();",
    [GS_OP_GROUP] = "$o = group_number();",
    [GS_OP_MOVE] = "$o = $0;",
    [GS_OP_ADD] = "$o = $0 + $1;",
    [GS_OP_SUBTRACT] = "$o = $0 - $1;",
    [GS_OP_MULTIPLY] = "$o = $0 * $1;",
    [GS_OP_MULTIPLY_HIGH] = "$o = (u64)$0 * $1 >> 32;",
    [GS_OP_MULTIPLY_ADD] = "$o = multiply_add($0, $1, $2);",
    [GS_OP_MINIMUM] = "$o = __builtin_elementwise_min($0, $1);",
    [GS_OP_AND] = "$o = $0 & $1;",
    [GS_OP_XOR] = "$o = $0 ^ $1;",
    [GS_OP_SHIFT_LEFT] = "$o = $0 << $1;",
    [GS_OP_SHIFT_RIGHT] = "$o = $0 >> $1;",
    [GS_OP_LESS] = "$o = $0 < $1;",
    [GS_OP_EQUAL] = "$o = $0 == $1;",
    [GS_OP_NOT_EQUAL] = "$o = $0 != $1;",
    [GS_OP_SELECT] = "$o = $0 ? $1 : $2;",
    [GS_OP_CONVERT] = "$o = ($t)$0;",
    [GS_OP_BITS] = "$o = as<$t>($0);",
    [GS_OP_FLIP] = "$o = flip($0, $1);",
    [GS_OP_EXP2] = "$o = power_of_two($0);",
    [GS_OP_RECIPROCAL] = "$o = reciprocal($0);",
    [GS_OP_UNPACK] = "$o = unpack_$e($0, $i);",
    [GS_OP_PACK] = "$o = pack_$e($0, $1);",
    [GS_OP_PERMUTE] = "$o = permute($0, $1, $i);",
    [GS_OP_SHUFFLE] = "$o = shuffle($0, $i);",
    [GS_OP_LOAD_UNIFORM] = "$o = load_uniform<$t>($0 + $i);",
    [GS_OP_LOAD] = "load<$b>($g, $a, d);",
    [GS_OP_STORE] = "store<$b>($g, $a, $v{$4});",
    [GS_OP_LDS_READ] = "d = lds_read<$b, $v>(lds + $3 + $i);",
    [GS_OP_LDS_WRITE] = "lds_write<$b>($g, lds + $3 + $i, $v{$4});",
    [GS_OP_COPY] = "copy<$b>($g, lds + $3, $a);",
    [GS_OP_COPY_COMMIT] = "copy_commit();",
    [GS_OP_COPY_WAIT] = "copy_wait<$i>();",
    [GS_OP_BARRIER] = "barrier();",
    [GS_OP_AWAIT_GRID] = "await_grid();",
    [GS_OP_ADMIT_GRID] = "admit_grid();",
    [GS_OP_EXIT] = "return;",
    [GS_OP_IF] = "if ($0) {",
    [GS_OP_END_IF] = "}",
    [GS_OP_LOOP] = "GS_ROLLED do {",
    [GS_OP_END_LOOP] = "} while ($0);",
};

static void print_ref(GString *text, gs_ref ref)
{
    if (ref.kind == GS_REF_NONE)
        g_string_append(text, "true");
    else if (ref.kind == GS_REF_CONSTANT && ref.type >= GS_F32)
        g_string_append_printf(text, "as<%s>(%#" PRIx64 "%s)", type_names[ref.type], ref.bits,
                               ref.type == GS_F64 ? "ull" : "u");
    else if (ref.kind == GS_REF_CONSTANT)
        g_string_append_printf(text, "%s(%" PRIu64 ")", type_names[ref.type], ref.bits);
    for (int i = 0; ref.kind == GS_REF_REGISTER && i < ref.count; i++)
        g_string_append_printf(text, "%sv%d_%d", i > 0 ? ", " : "", ref.index, ref.first + i);
}

static void print_vector_type(GString *text, gs_ref ref)
{
    g_string_append_printf(text, "vector<%s, %d>", type_names[ref.type], ref.count);
}

static void print_pattern(const printer *out, const char *pattern, const gs_instruction *instruction)
{
    GString *const text = out->text;
    const gs_ref data = instruction->out.kind != GS_REF_NONE ? instruction->out : instruction->in[GS_IN_DATA];
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at != '$') {
            g_string_append_c(text, *at);
            continue;
        }
        switch (*++at) {
        case 'o': print_ref(text, instruction->out); break;
        case 'g': print_ref(text, instruction->guard); break;
        case 't': g_string_append(text, type_names[instruction->out.type]); break;
        case 'i': g_string_append_printf(text, "%d", instruction->immediate); break;
        case 'b': g_string_append_printf(text, "%d", instruction->bytes); break;
        case 'e': g_string_append(text, gs_types[out->program->input_type].name); break;
        case 'a': print_pattern(out, "address_of($0, $1, $2) + $i", instruction); break;
        case 'v': print_vector_type(text, data); break;
        case 'A': print_vector_type(text, instruction->in[0]); break;
        case 'B': print_vector_type(text, instruction->in[1]); break;
        default: print_ref(text, instruction->in[*at - '0']);
        }
    }
}

/* PTX takes the sums, A, B and the sums again, each as a list of registers. */
static void print_mma(const printer *out, const gs_instruction *instruction)
{
    const gs_ref operands[] = {instruction->out, instruction->in[0], instruction->in[1], instruction->out};
    g_autoptr(GString) constraints = g_string_new(NULL);
    g_string_append_printf(out->text, "asm volatile(\"%s ", out->program->atom->name);
    for (int i = 0, number = 0; i < 4; i++) {
        const gs_ref operand = operands[i];
        const int letter = operand.type == GS_F64 ? 'd' : operand.type == GS_F32 ? 'f' : 'r';
        number = i == 3 ? 0 : number;
        for (int j = 0; j < operand.count; j++) {
            g_string_append_printf(out->text, "%s%%%d", j == 0 ? "{" : ", ", number++);
            if (i == 3)
                continue;
            g_string_append_printf(constraints, "%s \"%s%c\"(", j == 0 && i < 2 ? " :" : ",",
                                   i == 0 ? "+" : "", letter);
            print_ref(constraints, gs_part(operand, j, 1));
            g_string_append_c(constraints, ')');
        }
        g_string_append(out->text, i == 3 ? "};\"" : "}, ");
    }
    g_string_append_printf(out->text, "%s);", constraints->str);
}

/* Instructions that write a vector work on a variable `d`, whose components are then handed out. */
static void print_with_vector(const printer *out, const gs_instruction *instruction)
{
    print_pattern(out, instruction->op == GS_OP_LDS_READ ? "{ $v d; " : "{ $v d = {$o}; ", instruction);
    if (instruction->op == GS_OP_ATOM) {
        print_pattern(out, "const $A a = {$0}; const $B b = {$1}; ", instruction);
        g_string_append_printf(out->text, "d = %s;", out->program->atom->builtin);
    } else {
        print_pattern(out, patterns[instruction->op], instruction);
    }
    for (int i = 0; i < instruction->out.count; i++) {
        g_string_append_c(out->text, ' ');
        print_ref(out->text, gs_part(instruction->out, i, 1));
        g_string_append_printf(out->text, " = d[%d];", i);
    }
    g_string_append(out->text, " }");
}

static void print_instruction(printer *out, const gs_instruction *instruction)
{
    const gs_op op = instruction->op;
    out->depth -= op == GS_OP_END_IF || op == GS_OP_END_LOOP;
    g_string_append_printf(out->text, "%*s", 4 * out->depth, "");
    out->depth += op == GS_OP_IF || op == GS_OP_LOOP;
    if (op == GS_OP_ATOM && out->program->atom->builtin == NULL)
        print_mma(out, instruction);
    else if (op == GS_OP_ATOM || op == GS_OP_LOAD || op == GS_OP_LDS_READ)
        print_with_vector(out, instruction);
    else if (op == GS_OP_COPY && instruction->in[GS_IN_DATA].kind != GS_REF_NONE)
        print_pattern(out, "copy_or_zero<$b>($g, lds + $3, $a, $4);", instruction);
    else
        print_pattern(out, patterns[op], instruction);
    g_string_append_c(out->text, '\n');
}

void gs_print_source(const gs_program *program, const gs_arch *arch, const gs_kernel *kernel, GString *source)
{
    g_string_append_printf(
        source, "#include \"simt_%s.h\"\n\nGS_KERNEL(%u, %d) %s(const gs_kernel_args args)\n{\n",
        arch->vendor == GS_VENDOR_AMD ? "hip" : "cuda", kernel->threads, program->occupancy, kernel->name);
    if (kernel->lds_bytes > 0)
        g_string_append_printf(source, "    GS_LDS(lds, %u);\n", kernel->lds_bytes);
    for (guint i = 0; i < program->registers->len; i++) {
        const gs_register *const entry = &g_array_index(program->registers, gs_register, i);
        g_string_append_printf(source, "    %s ", type_names[entry->type]);
        print_ref(source, (gs_ref){.kind = GS_REF_REGISTER, .index = (int)i, .count = entry->count});
        g_string_append(source, ";\n");
    }
    printer out = {program, source, 1};
    for (guint i = 0; i < program->instructions->len; i++)
        print_instruction(&out, &g_array_index(program->instructions, gs_instruction, i));
    g_string_append(source, "}\n");
}
