/* A model of one hole for two, in points alone, with memory.py's guesses and appraisal.py's rules of thumb.
 */

enum { PLACES = 4, HIGHEST = 10, UNSEEN = 11, NONE = -1, PACK = 108, PENALTY = 10 };
static const int COPIES[] = {12, 8, 8, 8, 8, 8, 8, 8, 8, 8, 24};
static const int IF_PASSED_OVER[] = {2, 3, 3, 5, 8, 10, 10, 10, 10, 10, 10};
static const double AVERAGE_UP_TO[] = {0, 0.4, 0.86, 1.33, 1.82, 2.31, 2.8, 3.29, 3.79, 4.29, 5.43, 5.43};
static const float AVERAGE_CARD = 5.43f;

typedef struct {
    int cards[PLACES], shown[PLACES], ceilings[PLACES], stood_pat, has_played;
    double declined;
} Seat;

typedef struct {
    Seat seats[2];
    int offer, discards, knocker, thrown[HIGHEST + 1], dealt;
} Hole;

typedef struct {
    float knock, taking, gift, seeing;
} Habits;
static const Habits USUAL = {-3.36f, -1.07f, 0.58f, 0.07f};

static int pack[PACK];

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }
static int any_card(void) { return pack[lrand48() % PACK]; }
static int known(const Seat *seat, int at) { return seat->ceilings[at] == UNSEEN ? UNSEEN : seat->cards[at]; }
static int count(const Seat *seat) {
    return seat->cards[0] + seat->cards[1] + seat->cards[2] + seat->cards[3];
}

static int draw(Hole *hole) {
    int at = hole->dealt + lrand48() % (PACK - hole->dealt), card = pack[at];
    pack[at] = pack[hole->dealt];
    return pack[hole->dealt++] = card;
}

static Hole deal(void) {
    Hole hole = {.discards = 1, .knocker = NONE};
    for (Seat *seat = hole.seats; seat < hole.seats + 2; seat++)
        for (int at = 0; at < PLACES; at++)
            seat->cards[at] = draw(&hole), seat->shown[at] = NONE,
            seat->ceilings[at] = at < 2 ? UNSEEN : HIGHEST;
    hole.thrown[hole.offer = draw(&hole)]++;
    return hole;
}

static double guess(const Seat *seat, int at) {
    return seat->shown[at] == NONE ? AVERAGE_UP_TO[seat->ceilings[at]] : seat->shown[at];
}

static double guess_total(const Seat *seat) {
    return guess(seat, 0) + guess(seat, 1) + guess(seat, 2) + guess(seat, 3);
}

static int unseen_places(const Seat *seat) {
    return (seat->ceilings[0] == UNSEEN) + (seat->ceilings[1] == UNSEEN);
}

/* Put a card in a place, or in `NONE`, and return the one that is thrown. */
static int exchange(Seat *seat, const Seat *rival, int offer, int card, int at, int is_taken) {
    int thrown = at == NONE ? card : seat->cards[at], was_unseen = at != NONE && seat->ceilings[at] == UNSEEN;
    int ceiling = least(was_unseen ? 6 : thrown, is_taken ? HIGHEST : IF_PASSED_OVER[offer]);
    for (int place = 0; place < PLACES; place++)
        if (seat->ceilings[place] < UNSEEN) seat->ceilings[place] = least(seat->ceilings[place], ceiling);
    seat->declined = at != NONE ? 0 : seat->stood_pat ? seat->declined : guess_total(rival);
    seat->stood_pat = at == NONE;
    if (at != NONE) {
        seat->cards[at] = card, seat->shown[at] = is_taken ? card : NONE;
        seat->ceilings[at] = was_unseen ? 5 : most(thrown - 1, 0);
    }
    return thrown;
}

static void end_turn(Hole *hole, int seat, int card, int at, int is_taken) {
    if (is_taken) hole->thrown[card]--;
    else hole->discards++;
    hole->offer = exchange(&hole->seats[seat], &hole->seats[!seat], hole->offer, card, at, is_taken);
    hole->thrown[hole->offer]++;
}

static void play_by_habit(Hole *hole, int mover, Habits habits) {
    Seat *seat = &hole->seats[mover], *rival = &hole->seats[!mover];
    if (hole->knocker != NONE) habits = (Habits){0};
    float saving = -INFINITY, own = 0, drawing = -habits.taking, rival_worst = 0;
    int worst = 0;
    seat->has_played = 1;
    for (int at = 0; at < PLACES; at++) {
        int card = known(seat, at);
        float saved = card == UNSEEN ? AVERAGE_CARD + habits.seeing : card - habits.gift * most(4 - card, 0);
        if (saved > saving) saving = saved, worst = at;
        own += card == UNSEEN ? AVERAGE_CARD : card;
        rival_worst = fmaxf(rival_worst, guess(rival, at));
    }
    for (int card = 0; card <= HIGHEST; card++)
        drawing += COPIES[card] * fmaxf(saving - card, -habits.gift * most(4 - card, 0)) / PACK;
    float taking = saving - hole->offer, gone = hole->discards / 100.0f;
    float urge = guess_total(rival) - 0.996f * own + habits.knock + 30 * gone * gone * gone;
    urge += 0.0045f * rival_worst * rival_worst - 1.82f * fmaxf(taking, drawing);
    urge -= 0.49f * unseen_places(seat) + 0.74f * unseen_places(rival);
    if (hole->knocker == NONE && (urge > 0 || own <= 0)) hole->knocker = mover;
    else if (taking > fmaxf(drawing, 0)) end_turn(hole, mover, hole->offer, worst, 1);
    else {
        int card = draw(hole);
        end_turn(hole, mover, card, saving - card > -habits.gift * most(4 - card, 0) ? worst : NONE, 0);
    }
}

/* By how many points seat 0 wins the hole. */
static int margin(const Hole *hole) {
    int lead = count(&hole->seats[1]) - count(&hole->seats[0]);
    return lead + PENALTY * ((hole->knocker == 1 && lead > 0) - (hole->knocker == 0 && lead < 0));
}
