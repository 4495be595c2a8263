/* Learns the networks by which `strong` plays Golf at a table of two. It takes tens of millions of turns,
 * which is why it plays a model of the game in C, and not the game itself.
 *
 *     cc -O3 -march=native -ffast-math scripts/fit_golf/main.c -lm -o build/fit_golf
 *     build/fit_golf 3500000 > src/cardnight/games/golf/fitted.py
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int happens(double chance) { return drand48() < chance; }
static float bell(void) { return sqrt(-2 * log(1 - drand48())) * cos(2 * M_PI * drand48()); }

#include "hole.h"
#include "prospects.h"
#include "network.h"

/* The share of choices that are made at random, and of rivals that have odd habits. */
static const double WHIMS = 0.08, ODD_RIVALS = 0.15;
/* The lambda of temporal-difference learning. */
static const float FARSIGHT = 0.7f;
/* The points that each turn is charged, so that the learner does not drag a hole out for a trifle. */
static const float IMPATIENCE = 0.02f;
enum { DEALS = 3, HOLES_TO_MEASURE_BY = 5000, REPORTS = 10, GAMES = 20000 };

static Network playing_on = {"PLAYING_ON"}, knocking = {"KNOCKING"}, last_turn = {"LAST_TURN"};

/* What a margin does for the chance of winning the game, scaled to read as points. */
static float worth_of(int margin, Stakes stakes) {
    int lead = stakes.lead + margin;
    /* On the last hole points still count a little, so that a game that is settled is played sensibly. */
    if (!stakes.luck) return 8 * ((lead > 0) - (lead < 0) - tanhf(stakes.lead / 10.0f)) + 0.1f * margin;
    float before = tanhf(stakes.lead / stakes.luck);
    return stakes.luck * (tanhf(lead / stakes.luck) - before) / (1 - before * before);
}

/* Once someone has knocked, over several deals of the cards that nobody has seen. */
static float worth_of_end(const Hole *hole, Stakes stakes) {
    float total = 0;
    for (int tries = 0; tries < DEALS; tries++) {
        Hole end = *hole;
        for (Seat *seat = end.seats; seat < end.seats + 2; seat++)
            for (int at = 0; at < PLACES; at++)
                if (known(seat, at) == UNSEEN) seat->cards[at] = any_card();
        if (end.knocker == 0) play_by_habit(&end, 1, USUAL);
        total += worth_of(margin(&end), stakes);
    }
    return total / DEALS;
}

typedef struct {
    int at;
    float worth;
} Choice;

static Choice best_place(const Hole *hole, Stakes stakes, int card, int is_taken) {
    Network *network = hole->knocker == NONE ? &playing_on : &last_turn;
    int places[PLACES + 1], found = places_for(hole, card, is_taken, places);
    Choice best = {NONE, -1e9f};
    for (int which = 0; which < found; which++) {
        float worth = estimate(network, features_after(hole, stakes, card, places[which], is_taken));
        if (worth > best.worth) best = (Choice){places[which], worth};
    }
    return best;
}

static float worth_of_drawing(const Hole *hole, Stakes stakes) {
    int copies[HIGHEST + 1], left = 0;
    float total = 0;
    for (int card = 0; card <= HIGHEST; card++) copies[card] = COPIES[card] - hole->thrown[card];
    for (int at = 0; at < PLACES; at++) {
        if (known(&hole->seats[0], at) != UNSEEN) copies[hole->seats[0].cards[at]]--;
        if (hole->seats[1].shown[at] != NONE) copies[hole->seats[1].shown[at]]--;
    }
    for (int card = 0; card <= HIGHEST; card++)
        total += copies[card] * best_place(hole, stakes, card, 0).worth, left += copies[card];
    return total / left;
}

static Row take_or_draw(Hole *hole, Stakes stakes, int is_taken, double whims) {
    int places[PLACES + 1], card = is_taken ? hole->offer : draw(hole);
    int found = places_for(hole, card, is_taken, places);
    int at = happens(whims) ? places[lrand48() % found] : best_place(hole, stakes, card, is_taken).at;
    Row row = features_after(hole, stakes, card, at, is_taken);
    end_turn(hole, 0, card, at, is_taken);
    return row;
}

static void play_learnt(Hole *hole, Stakes stakes) {
    float taking = best_place(hole, stakes, hole->offer, 1).worth, drawing = worth_of_drawing(hole, stakes);
    float knock = estimate(&knocking, features(hole, stakes, &hole->seats[0], hole->offer));
    if (hole->knocker == NONE && knock > fmaxf(taking, drawing)) hole->knocker = 0;
    else take_or_draw(hole, stakes, taking > drawing, 0);
}

/* Seat 0 plays the rest of a hole and learns from it. Only the surprises of later turns are added to what
 * it expected of this one, so neither a whim nor a lucky draw blurs the lesson. */
static float learn_from(Hole *hole, Stakes stakes, Habits rival) {
    if (hole->discards > MOST_DISCARDS) {
        int seat = 0;
        for (; hole->knocker != seat; seat = !seat) play_by_habit(hole, seat, USUAL);
        return worth_of(margin(hole), stakes);
    }
    Choice taking = best_place(hole, stakes, hole->offer, 1);
    float drawing = worth_of_drawing(hole, stakes), best = fmaxf(taking.worth, drawing);
    if (hole->knocker != NONE) {
        Hole other = *hole;
        Row whim = take_or_draw(&other, stakes, taking.at != NONE && happens(0.5), 1);
        Row row = take_or_draw(hole, stakes, taking.worth > drawing, 0);
        float expected = estimate(&last_turn, row), found = worth_of_end(hole, stakes);
        learn(&last_turn, &whim, worth_of_end(&other, stakes));
        learn(&last_turn, &row, found);
        return best + FARSIGHT * (found - expected);
    }
    Hole knocked = *hole;
    knocked.knocker = 0;
    Row row = features(hole, stakes, &hole->seats[0], hole->offer);
    float knock = estimate(&knocking, row), on_knocking = worth_of_end(&knocked, stakes);
    learn(&knocking, &row, on_knocking);
    if (knock > best && !happens(4 * WHIMS)) return knock + FARSIGHT * (on_knocking - knock);
    row = take_or_draw(hole, stakes, taking.at != NONE && (taking.worth > drawing) != happens(WHIMS), WHIMS);
    float expected = estimate(&playing_on, row);
    play_by_habit(hole, 1, rival);
    float found = learn_from(hole, stakes, rival) - IMPATIENCE;
    learn(&playing_on, &row, found);
    return fmaxf(best, knock) + FARSIGHT * (found - expected);
}

static Stakes any_stakes(void) {
    int holes_left = most(lrand48() % 10 - 1, 0);
    return stakes_of(lroundf(bell() * (holes_left ? 8 * sqrtf(8 - holes_left) : 14)), holes_left);
}

static Habits any_habits(void) {
    if (!happens(ODD_RIVALS)) return USUAL;
    return (Habits){USUAL.knock + 2 * bell(), USUAL.taking + 0.7f * bell(), USUAL.gift * 2 * drand48(),
                    0.7f * bell()};
}

static void measure_features(void) {
    double sums[FEATURES] = {0}, squares[FEATURES] = {0}, rows = 0;
    for (int played = 0; played < HOLES_TO_MEASURE_BY; played++)
        for (Hole hole = deal(); hole.knocker == NONE; play_by_habit(&hole, 1, USUAL), rows++) {
            Row row = features_after(&hole, any_stakes(), any_card(), lrand48() % 5 - 1, 0);
            for (int at = 0; at < FEATURES; at++)
                sums[at] += row.at[at], squares[at] += row.at[at] * row.at[at];
            play_by_habit(&hole, 0, USUAL);
        }
    for (int at = 0; at < FEATURES; at++) {
        middle[at] = sums[at] / rows;
        shrink[at] = 1 / fmax(sqrt(squares[at] / rows - middle[at] * middle[at]), 0.5);
    }
}

/* The share of whole games that the learner wins against the usual habits. */
static double share_of_games(int games) {
    double won = 0;
    for (int game = 0; game < games; game++) {
        int lead = 0;
        for (int holes_left = 8; holes_left >= 0; holes_left--) {
            Hole hole = deal();
            Stakes stakes = stakes_of(lead, holes_left);
            for (int seat = (game + holes_left) % 2; seat != hole.knocker; seat = !seat) {
                if (seat || hole.discards > MOST_DISCARDS) play_by_habit(&hole, seat, USUAL);
                else play_learnt(&hole, stakes);
            }
            lead += margin(&hole);
        }
        won += lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    }
    return won / games;
}

int main(int arguments, char **given) {
    int holes = arguments == 2 ? atoi(given[1]) : 0;
    if (holes < REPORTS) return fputs("Say how many holes to learn from, such as 3500000.\n", stderr), 2;
    srand48(1);
    for (int card = 0, at = 0; card <= HIGHEST; card++)
        for (int copy = 0; copy < COPIES[card]; copy++) pack[at++] = card;
    measure_features();
    Network *networks[] = {&playing_on, &knocking, &last_turn};
    for (int which = 0; which < 3; which++) start_network(networks[which]);
    double gain = 0, counted = 0;
    for (int played = 1; played <= holes; played++) {
        float to_come = 1 - (float)played / holes;
        learning_rate = 0.005f * to_come * to_come + 0.00002f;
        Hole hole = deal();
        Habits rival = any_habits();
        Stakes stakes = any_stakes();
        if (played % 2) play_by_habit(&hole, 1, rival);
        float worth = learn_from(&hole, stakes, rival);
        if (stakes.luck) gain += worth, counted++;
        if (played % (holes / REPORTS) == 0)
            fprintf(stderr, "%d holes: it expects %+.2f a hole.\n", played, gain / counted),
                gain = counted = 0;
    }
    fprintf(stderr, "It wins %.1f%% of %d games.\n", 100 * share_of_games(GAMES), GAMES);
    printf("\"\"\"Written by scripts/fit_golf, from %d holes.\"\"\"\n\nfrom typing import Final\n\n", holes);
    for (int which = 0; which < 3; which++) print_network(networks[which]);
}
