//! Opening a table: each mistake gets one sentence that says what to do.

use aws_sdk_dynamodb::types::{
    AttributeDefinition, BillingMode, KeySchemaElement, KeyType, ScalarAttributeType,
};
use quizhall_test_support::Fault;

use super::rigs::{DynamoRig, TABLE};
use crate::store::dynamodb::IfMissing::{Create, Refuse};
use crate::store::{DynamoDb, Result};

#[track_caller]
fn assert_advice(outcome: Result<DynamoDb>, advice: &str) {
    let sentence = outcome.err().expect("a refusal").to_string();
    assert!(sentence.contains(advice), "{sentence}");
    assert!(sentence.len() < 200 && !sentence.contains(['{', '\n']), "{sentence}");
}

async fn create_table(rig: &DynamoRig, keys: &[(&str, ScalarAttributeType)]) {
    let mut request = rig.client().create_table().billing_mode(BillingMode::PayPerRequest);
    for ((name, kind), role) in keys.iter().zip([KeyType::Hash, KeyType::Range]) {
        let key = KeySchemaElement::builder().attribute_name(*name).key_type(role);
        let kind =
            AttributeDefinition::builder().attribute_name(*name).attribute_type(kind.clone());
        request = request.key_schema(key.build().unwrap());
        request = request.attribute_definitions(kind.build().unwrap());
    }
    request.table_name(TABLE).send().await.unwrap();
}

const STRING: ScalarAttributeType = ScalarAttributeType::S;

#[tokio::test]
async fn a_missing_table_is_created_only_when_asked() {
    let rig = DynamoRig::start().await;
    assert_advice(rig.open(Refuse).await, "`quizhall seed --store dynamodb --table quiz`");
    // DynamoDB may not know of a table that it has just begun to create.
    rig.proxy.inject("DescribeTable", Fault::Refuse("ResourceNotFoundException"), 2);
    rig.open(Create).await.unwrap();
    rig.open(Refuse).await.unwrap();
    assert_eq!(rig.proxy.requests("CreateTable"), 1);
}

#[tokio::test]
async fn missing_settings_are_named() {
    let rig = DynamoRig::start().await;
    let (mut no_region, mut no_credentials) =
        (rig.config().to_builder(), rig.config().to_builder());
    no_region.set_region(None);
    no_credentials.set_credentials_provider(None);
    for (config, advice) in [(no_region, "set AWS_REGION"), (no_credentials, "AWS_ACCESS_KEY_ID")] {
        assert_advice(DynamoDb::open(&config.build(), TABLE, Create).await, advice);
    }
    assert_advice(DynamoDb::open(&rig.config(), "my quiz", Create).await, "give --table 3 to 255");
}

#[tokio::test]
async fn an_endpoint_that_hangs_up_or_stays_silent_is_named() {
    let rig = DynamoRig::start().await;
    rig.proxy.inject("DescribeTable", Fault::LoseReply, 1);
    let silent = DynamoDb::open(&rig.impatient_config(), TABLE, Create).await;
    assert_advice(silent, "did not answer in time");
    rig.proxy.set_down(true);
    assert_advice(rig.open(Create).await, "AWS_ENDPOINT_URL");
}

#[tokio::test]
async fn refused_access_is_explained() {
    let rig = DynamoRig::start().await;
    for (operation, code, advice) in [
        ("DescribeTable", "UnrecognizedClientException", "did not accept the credentials"),
        ("DescribeTable", "AccessDeniedException", "permissions"),
        ("CreateTable", "AccessDeniedException", "permissions"),
        ("GetItem", "AccessDeniedException", "permissions"),
    ] {
        rig.proxy.inject(operation, Fault::Refuse(code), 1);
        assert_advice(rig.open(Create).await, advice);
    }
}

#[tokio::test]
async fn a_table_with_other_keys_is_refused() {
    let number = ScalarAttributeType::N;
    let schemas: [&[_]; 3] =
        [&[("pk", STRING)], &[("pk", STRING), ("sk", number)], &[("sk", STRING), ("pk", STRING)]];
    for keys in schemas {
        let rig = DynamoRig::start().await;
        create_table(&rig, keys).await;
        assert_advice(rig.open(Create).await, "string keys pk and sk");
    }
}

#[tokio::test]
async fn an_empty_table_made_by_other_means_is_adopted() {
    let rig = DynamoRig::start().await;
    create_table(&rig, &[("pk", STRING), ("sk", STRING)]).await;
    rig.open(Refuse).await.unwrap();
    assert!(rig.holds("format").await);
}

#[tokio::test]
async fn another_programs_table_is_refused_and_left_alone() {
    let rig = DynamoRig::start().await;
    create_table(&rig, &[("pk", STRING), ("sk", STRING)]).await;
    let value = aws_sdk_dynamodb::types::AttributeValue::S("invoice".into());
    rig.put([("pk".into(), value.clone()), ("sk".into(), value)].into()).await;
    assert_advice(rig.open(Create).await, "another program's data");
    assert_eq!(rig.items().await.len(), 1);
}
