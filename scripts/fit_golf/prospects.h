/* Seat 0's choices and their features, in the order of games/golf/prospects.py. */

enum { FEATURES = 43, SETTING = 21, MOST_DISCARDS = 28 };
typedef struct {
    float at[FEATURES];
} Row;
typedef struct {
    int lead;
    double luck;
} Stakes;

static Stakes stakes_of(int lead, int holes_left) {
    double luck = 10.5 * sqrt(holes_left);
    int limit = holes_left ? (int)luck : 22;
    return (Stakes){most(-limit, least(lead, limit)), luck};
}

static int saving_of(int worst) {
    int saved = 0;
    for (int card = 0; card < worst; card++) saved += COPIES[card] * (worst - card);
    return 4 * saved / PACK;
}

static float *add_look(float *next, const Seat *seat) {
    int shown = 0, shown_points = 0, worst_shown = 0, highest = 0, second = 0, lowest = HIGHEST;
    for (int at = 0; at < PLACES; at++) {
        int card = seat->shown[at], ceiling = seat->ceilings[at];
        if (card != NONE) shown++, shown_points += card, worst_shown = most(worst_shown, card);
        else if (ceiling < UNSEEN) {
            lowest = least(lowest, ceiling);
            second = most(second, least(highest, ceiling)), highest = most(highest, ceiling);
        }
    }
    int unseen = unseen_places(seat);
    float look[] = {(int)(4 * guess_total(seat)),
                    unseen,
                    !unseen,
                    shown,
                    shown_points,
                    worst_shown,
                    highest,
                    second,
                    lowest};
    return (float *)memcpy(next, look, sizeof look) + sizeof look / sizeof(float);
}

static Row features(const Hole *hole, Stakes stakes, const Seat *after, int offer) {
    const Seat *before = &hole->seats[0], *rival = &hole->seats[1];
    int total = 0, worst = 0, second = 0, worst_at = 0, unseen = unseen_places(after);
    for (int at = 0; at < PLACES; at++) {
        int card = known(after, at);
        if (card == UNSEEN) continue;
        total += card;
        if (card > worst) second = worst, worst = card, worst_at = at;
        else second = most(second, card);
    }
    Row row = {{
        total,
        unseen,
        offer == UNSEEN ? 0 : offer,
        offer == UNSEEN,
        most(4 - offer, 0),
        most(2 - offer, 0),
        most(7 - offer, 0),
        worst,
        second,
        saving_of(most(worst, unseen ? 5 : 0)),
        least(total + 5 * unseen, 8),
        (int)(4 * guess(after, worst_at)),
    }};
    int ahead = most(stakes.lead, 0), behind = most(-stakes.lead, 0), is_last = !stakes.luck;
    double weight = is_last ? 0 : 200 / (stakes.luck * stakes.luck);
    float setting[] = {
        rival->stood_pat,
        (int)(4 * rival->declined),
        rival->has_played,
        hole->offer,
        hole->discards,
        (int)(4 * guess_total(before)),
        unseen_places(before),
        (int)(ahead * weight),
        (int)(behind * weight),
        is_last ? 0 : (int)(100 / stakes.luck),
        is_last,
        is_last * ahead,
        is_last * behind,
    };
    memcpy(add_look(add_look(row.at + 12, after), rival), setting, sizeof setting);
    return row;
}

static Row features_after(const Hole *hole, Stakes stakes, int card, int at, int is_taken) {
    Seat after = hole->seats[0];
    int offer = at == NONE ? card : known(&after, at);
    exchange(&after, &hole->seats[1], hole->offer, card, at, is_taken);
    return features(hole, stakes, &after, offer);
}

static int places_for(const Hole *hole, int card, int is_taken, int *places) {
    const Seat *seat = &hole->seats[0];
    int found = 0, worst = 0, is_last_turn = hole->knocker != NONE;
    for (int at = 0; at < PLACES; at++) worst = most(worst, known(seat, at) % UNSEEN);
    if (!is_taken && !(is_last_turn && card < worst)) places[found++] = NONE;
    if (card <= 7 && unseen_places(seat)) places[found++] = known(seat, 0) == UNSEEN ? 0 : 1;
    int lowest = most(card + (is_taken || is_last_turn), is_last_turn ? worst : worst - 3);
    for (int at = 0; at < PLACES; at++)
        if (lowest <= known(seat, at) && known(seat, at) < UNSEEN) places[found++] = at;
    return found;
}
