#include "fc-examples.h"
#include "fc-json-file.h"
#include "fc-test.h"

#define HEAD "{'format':'fallcalc-scene','version':1,"
#define BLOCK "{'id':'g','left':0,'right':5,'top':0,'bottom':-5}"
#define WITH_BLOCK(members)                                                                        \
    HEAD "'creatures':[],'terrain':[{'id':'g','top':0,'bottom':-5," members "}]}"
#define WITH_STATS(members)                                                                        \
    HEAD "'terrain':[],'creatures':[{'id':'a','x':0,'y':0,'stats':{'name':'A'," members "}}]}"
#define CREATURE "'id':'a','x':0,'y':0,'stats':{'name':'A','size':'tiny','max_hp':1}"

static void assert_refused(GBytes *taken, const char *expected)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GError) error = NULL;
    g_assert_null(fc_scene_read(bytes, NULL, &error));
    assert_holds(error->message, expected);
}

static void test_errors_name_the_place_and_cause(void)
{
    static const char *const cases[][2] = {
        {"", "line 1: the file is empty"},
        {"{\n'a':1,\n}", "line 2: remove the comma before }"},
        {"{\n\n'a':1 'b':2}", "line 3: expected a comma or }"},
        {"{// note\n}", "JSON allows no comments"},
        {"{“a”:1}", "straight double quotes"},
        {"{'a':True}", "expected a JSON value, but found “T”"},
        {"{'a':1}{}", "expected the end of the file"},
        {"{'a':[1,", "the file ends too early"},
        {"{'a':1,'a':2}", "“a” is given twice"},
        {"{'a':1e999}", "is too large"},
        {"{'a':18446744073709551646}", "is too large"},
        {"{'a':'\\u0000'}", "cannot hold \\u0000"},
        {"{'a':'\\ud800x'}", "half of a character"},
        {"{'a':'C:\\maps'}", "written twice"},
        {"{'a':\n'caf\xe9'}", "line 2: this is not UTF-8"},
        {"[1]", "must be an object"},
        {"{'format':'fallcalc-scene','version':2}", "version 2, from a newer FallCalc"},
        {"{'monster':[]}", "a file of creatures"},
        {HEAD "'terrain':[]}", "creatures: missing"},
        {HEAD "'terrain':[" BLOCK "," BLOCK "],'creatures':[]}",
         "terrain[1].id: “g” is also the id of entry [0]"},
        {HEAD "'terrain':[],'creatures':[{" CREATURE ",'jump':{'kind':'long','to':'x'}}]}",
         "creatures[0].jump.to: no block"},
        {HEAD "'terrain':[],'creatures':[{" CREATURE ",'jump':{'kind':'high'}}]}",
         "creatures[0].jump: a high jump needs"},
        {HEAD "'terrain':[],'creatures':[],'rules':{'fall':'5e'}}",
         "rules.fall: “5e” is not one of: next-fall, eor"},
        {WITH_BLOCK("'left':9,'right':5"), "terrain[0]: left must be less than right"},
        {WITH_BLOCK("'left':0,'right':300001"),
         "terrain[0].right: out of range; it must be from −300000 ft to 300000 ft"},
        {WITH_BLOCK("'left':0,'right':'1,500'"), "terrain[0].right: “1,500” is not a length"},
        {WITH_BLOCK("'left':0,'right':5,'hazard':'41d6'"),
         "terrain[0].hazard: “41d6” is out of range"},
        {WITH_STATS("'size':'big','max_hp':1"),
         "creatures[0].stats.size: “big” is not one of: tiny, small"},
        {WITH_STATS("'size':'tiny','max_hp':100000"),
         "stats.max_hp: out of range; it must be from 1 to 99999"},
        {WITH_STATS("'size':'tiny','max_hp':7.5"), "7.5 is not a whole number"},
        {WITH_STATS("'size':'tiny','max_hp':'1.000'"), "“1.000” is not a whole number"},
        {WITH_STATS("'size':'tiny','maxHp':7"), "stats.max_hp: missing; is “maxHp” meant"},
        {WITH_STATS("'size':'tiny','max_hp':1,'athletics':100"), "from -99 to 99"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(json_bytes("%s", cases[i][0]), cases[i][1]);
}

static void test_own_rules_keep_pools_in_bounds(void)
{
    assert_refused(
        json_bytes(HEAD "'terrain':[],'creatures':[],'rules':{'fall':{'name':'R','sizes':{'tiny':{'"
                        "dice':'5d6'}}}}}"),
        "rules.fall.sizes.tiny: the longest fall would roll more than the limit of 250000 dice");
}

static void test_untidy_file_equals_a_clean_one(void)
{
    g_autoptr(FcScene) clean =
        scene_of("'terrain':[" BLOCK
                 "],'creatures':[{'id':'7','x':2.5,'y':30,'party':true,'advantage':['dex_save'],"
                 "'stats':{'name':'Åsa "
                 "狐','size':'medium','max_hp':30,'athletics':5,'defences':['resistant']}}]");
    g_autoptr(GBytes) bytes = json_bytes(
        "\xEF\xBB\xBF{\r\n'creatures':[{'stats':{'defences':'Resistant','athletics':'+5','"
        "acrobatics':null,'max_hp':30.0,'size':' Medium ',"
        "'name':'\\u00c5sa 狐'},'advantage':['Dex "
        "Save'],'party':'TRUE','hp':'','y':'30','x':25e-1,'id':7,'jump':null}],\r\n"
        "\t'rules':null,'terrain':[{'id':'g','left':0,'right':'1.5 m','top':-0.0,'bottom':'-5 "
        "ft','hazard':''}],'version':'1','format':'fallcalc-scene'}\r\n");
    g_autoptr(GError) error = NULL;
    g_autoptr(FcScene) untidy = fc_scene_read(bytes, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(fc_scene_equal(clean, untidy));
}

static void assert_same_json(const char *a, const char *b)
{
    g_autoptr(JsonNode) first = fc_json_parse(a, NULL);
    g_autoptr(JsonNode) second = fc_json_parse(b, NULL);
    g_assert_cmpstr(json_node_equal(first, second) ? a : b, ==, a);
}

static void test_unknown_fields_survive(void)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = json_bytes(
        HEAD "'weather':{'wind':[1,2.5,1e22,1e-8,0.1,null,'\\u001f']},'rules':{'luck':true},'"
             "terrain':[],'creatures':["
             "{'id':'a','x':0,'y':0,'colour':'red','stats':{'name':'A','size':'tiny','max_hp':1,'"
             "atheltics':3}}]}");
    g_autoptr(FcScene) scene = fc_scene_read(bytes, warnings, NULL);
    g_autofree char *saved = saved_text(scene);
    assert_same_json(g_bytes_get_data(bytes, NULL), saved);
    g_assert_cmpuint(warnings->len, ==, 1);
    g_assert_cmpstr(warnings->pdata[0], ==,
                    "creatures[0].stats.atheltics is kept but not used; did you mean “athletics”?");
}

/* This file stands for what version 1 stored, and must never be edited. */
static void test_version_1_opens_whole(void)
{
    g_autofree char *text = read_data_file("version-1.fallcalc");
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(FcScene) scene = fc_scene_read(bytes, NULL, NULL);
    g_autofree char *saved = saved_text(scene);
    assert_same_json(text, saved);

    const FcCreature *monk = fc_scene_creature(scene, 0);
    g_assert_null(scene->settings->unknown);
    g_assert_null(monk->unknown);
    g_assert_null(monk->stats.unknown);
    g_assert_cmpint(monk->start.jump.approach, ==, FC_APPROACH_GRAB);
    g_assert_cmpint(scene->settings->own_rules.sizes.of[FC_SIZE_MEDIUM].cap, ==, 80);
}

static void test_seeded_scenes_survive_saving(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int i = 0; i < 300; i++) {
        g_autoptr(FcScene) scene = random_scene(random);
        assert_survives_saving(scene);
    }
    for (const FcExample *example = fc_examples; example->id; example++) {
        g_autoptr(FcScene) scene = fc_example_new_scene(example, FC_UNITS_METRES);
        assert_survives_saving(scene);
    }
}

static void test_own_rules_are_shared_and_kept(void)
{
    g_autofree char *path = scratch_path("rules.json");
    FcRuleSet own = *fc_rule_set_built_in(1);
    own.sizes.of[FC_SIZE_MEDIUM].dice.sides = 12;
    g_assert_true(fc_rule_set_save(&own, path, NULL));
    FcRuleSet *loaded = fc_rule_set_load(path, NULL, NULL);
    g_assert_true(fc_record_equal(&fc_rule_set_schema, &own, loaded));
    fc_record_unref(loaded);

    g_autoptr(FcScene) scene = fc_scene_new(&own);
    assert_survives_saving(scene);
    FcSettings settings = *scene->settings;
    fc_settings_choose_rules(&settings, fc_rule_set_built_in(0));
    fc_scene_set_settings(scene, &settings);
    g_autoptr(GPtrArray) others = fc_settings_other_rules(scene->settings);
    g_assert_true(fc_record_equal(&fc_rule_set_schema, &own, others->pdata[0]));
    assert_survives_saving(scene);
}

static void test_lists_read_alike_however_they_are_spelt(void)
{
    g_autoptr(FcScene) clean = scene_of("'terrain':[" BLOCK "],'creatures':[],'':[1],'x':[[2],3]");
    g_autoptr(FcScene) spelt =
        scene_of("'':[ 1 ],'creatures':[ ],'x':[[2],3],'\\u0074errain' :\n[\n" BLOCK "\n]\n");
    g_assert_cmpint(fc_scene_n_blocks(spelt), ==, 1);
    g_assert_cmpstr(spelt->settings->unknown, ==, "{\"\":[1],\"x\":[[2],3]}");
    g_assert_true(fc_scene_equal(clean, spelt));
    assert_refused(json_bytes(HEAD "'terrain':[" BLOCK ",null],'creatures':[]}"),
                   "terrain[1]: it must be an object");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/scene-file/errors-name-the-place-and-cause",
                    test_errors_name_the_place_and_cause);
    g_test_add_func("/scene-file/own-rules-keep-pools-in-bounds",
                    test_own_rules_keep_pools_in_bounds);
    g_test_add_func("/scene-file/untidy-file-equals-a-clean-one",
                    test_untidy_file_equals_a_clean_one);
    g_test_add_func("/scene-file/unknown-fields-survive", test_unknown_fields_survive);
    g_test_add_func("/scene-file/version-1-opens-whole", test_version_1_opens_whole);
    g_test_add_func("/scene-file/seeded-scenes-survive-saving", test_seeded_scenes_survive_saving);
    g_test_add_func("/scene-file/own-rules-are-shared-and-kept",
                    test_own_rules_are_shared_and_kept);
    g_test_add_func("/scene-file/lists-read-alike-however-they-are-spelt",
                    test_lists_read_alike_however_they_are_spelt);
    return g_test_run();
}
