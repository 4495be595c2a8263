/* A network with one hidden layer, as engine/network.py reads it, trained by Adam. */

enum { UNITS = 64, LANES = 8, BATCH = 512, SCALE = 1000 };
/* The inner layer works in units of this many points. */
static const float POINTS = 5;

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

typedef struct {
    float hidden[FEATURES + 1][UNITS]; /* the last row is the biases */
    float output[UNITS];
    float bias;
} Layers;

typedef struct {
    const char *name;
    int lessons;
    Layers weights, slope, momentum, power;
    /* The ends of one turn share their setting, so its sums are kept. */
    Row latest;
    float setting[UNITS];
} Network;

static float middle[FEATURES], shrink[FEATURES], learning_rate;

static void start_network(Network *network) {
    for (int unit = 0; unit < UNITS; unit++) {
        for (int at = 0; at <= FEATURES; at++) network->weights.hidden[at][unit] = 0.15f * bell();
        network->weights.output[unit] = 0.05f * bell();
    }
}

static float standardised(const Row *row, int at) { return (row->at[at] - middle[at]) * shrink[at]; }

static void add_features(const Network *network, const Row *row, int from, int to, float *restrict sums) {
    Lanes block[UNITS / LANES];
    float inputs[FEATURES];
    for (int at = from; at < to; at++) inputs[at] = standardised(row, at);
    memcpy(block, sums, sizeof block);
    for (int at = from; at < to; at++)
        for (int part = 0; part < UNITS / LANES; part++)
            block[part] += inputs[at] * ((const Lanes *)network->weights.hidden[at])[part];
    memcpy(sums, block, sizeof block);
}

static float estimate_with(Network *network, const Row *row, float *restrict sums) {
    const Layers *weights = &network->weights;
    if (memcmp(network->latest.at + SETTING, row->at + SETTING, (FEATURES - SETTING) * sizeof(float))) {
        network->latest = *row;
        memcpy(network->setting, weights->hidden[FEATURES], sizeof network->setting);
        add_features(network, row, SETTING, FEATURES, network->setting);
    }
    memcpy(sums, network->setting, sizeof network->setting);
    add_features(network, row, 0, SETTING, sums);
    float total = weights->bias;
    for (int unit = 0; unit < UNITS; unit++) total += fmaxf(sums[unit], 0) * weights->output[unit];
    return POINTS * total;
}

static float estimate(Network *network, Row row) {
    float sums[UNITS];
    return estimate_with(network, &row, sums);
}

static void take_step(Network *network) {
    network->latest.at[SETTING] = -1;
    float *weights = (float *)&network->weights, *slope = (float *)&network->slope;
    float *momentum = (float *)&network->momentum, *power = (float *)&network->power;
    float warmth = 1 - powf(0.995f, network->lessons / BATCH);
    for (size_t at = 0; at < sizeof(Layers) / sizeof(float); at++) {
        momentum[at] += 0.1f * (slope[at] - momentum[at]);
        power[at] += 0.005f * (slope[at] * slope[at] - power[at]);
        weights[at] -= learning_rate * momentum[at] / (sqrtf(power[at] / warmth) + 1e-3f);
        slope[at] = 0;
    }
}

static void learn(Network *network, const Row *row, float worth) {
    float sums[UNITS], error = (estimate_with(network, row, sums) - worth) / POINTS;
    Layers *slope = &network->slope;
    slope->bias += error;
    for (int unit = 0; unit < UNITS; unit++) {
        slope->output[unit] += error * fmaxf(sums[unit], 0);
        sums[unit] = sums[unit] > 0 ? error * network->weights.output[unit] : 0;
    }
    for (int at = 0; at <= FEATURES; at++) {
        float input = at < FEATURES ? standardised(row, at) : 1;
        for (int unit = 0; unit < UNITS; unit++) slope->hidden[at][unit] += input * sums[unit];
    }
    if (++network->lessons % BATCH == 0) take_step(network);
}

static int column;

static void print_number(float number) {
    char text[16];
    int length = sprintf(text, "%ld", lroundf(SCALE * number));
    if (column + 1 + length > 110) column = 0, putchar('\n');
    column += printf(column ? " %s" : "%s", text);
}

/* As two Python constants, for features as they come. */
static void print_network(const Network *network) {
    const Layers *weights = &network->weights;
    column = 0, printf("%s_HIDDEN: Final = \"\"\"\n", network->name);
    for (int at = 0; at < FEATURES; at++)
        for (int unit = 0; unit < UNITS; unit++)
            print_number(POINTS * weights->hidden[at][unit] * shrink[at]);
    for (int unit = 0; unit < UNITS; unit++) {
        float bias = weights->hidden[FEATURES][unit];
        for (int at = 0; at < FEATURES; at++) bias -= middle[at] * weights->hidden[at][unit] * shrink[at];
        print_number(POINTS * bias);
    }
    column = 0, printf("\n\"\"\"\n%s_OUTPUT: Final = \"\"\"\n", network->name);
    for (int unit = 0; unit < UNITS; unit++) print_number(weights->output[unit]);
    print_number(POINTS * weights->bias);
    printf("\n\"\"\"\n");
}
